#include "ui/shell/page/page.h"

#define UNDO_BYTES ((gsize) 128 << 20)

typedef struct
{
  SolventModel *model;
  SolventActionTable *actions;
  SolventUndo *undo;
  gboolean autosaved;
} SolventPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SolventPage, solvent_page, ADW_TYPE_BIN)

static guint changed_signal, leaving_signal;

static SolventPagePrivate *
private_of (SolventPage *self)
{
  return solvent_page_get_instance_private (self);
}

SolventModel *
solvent_page_get_model (SolventPage *self)
{
  return private_of (self)->model;
}

gpointer
solvent_page_get_state (SolventPage *self)
{
  return solvent_model_get_state (private_of (self)->model);
}

const SolventUndo *
solvent_page_get_undo (SolventPage *self)
{
  return private_of (self)->undo;
}

SolventOrigin
solvent_page_get_origin (SolventPage *self)
{
  return solvent_undo_get_origin (private_of (self)->undo);
}

SolventVersion
solvent_page_get_version (SolventPage *self)
{
  return solvent_undo_get_version (private_of (self)->undo);
}

gpointer
solvent_page_snapshot (SolventPage *self)
{
  return solvent_model_snapshot (private_of (self)->model);
}

SolventPrintable *
solvent_page_get_printable (SolventPage *self)
{
  return SOLVENT_PAGE_GET_CLASS (self)->get_printable (self);
}

static void
on_model_changed (SolventPage *self, SolventChanges changes)
{
  SolventPagePrivate *priv = private_of (self);

  if (solvent_undo_get_version (priv->undo).document == 0)
    return;
  solvent_action_table_update (priv->actions);
  if (changes & (SOLVENT_CHANGED_PLACE | SOLVENT_CHANGED_WORK))
    {
      solvent_undo_record (priv->undo, solvent_page_snapshot (self), changes);
      g_signal_emit (self, changed_signal, 0);
    }
}

void
solvent_page_set_model (SolventPage *self, SolventModel *model)
{
  SolventPagePrivate *priv = private_of (self);
  SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (self);

  priv->model = model;
  priv->undo = solvent_undo_new (class->kind, UNDO_BYTES);
  priv->actions = solvent_action_table_new (GTK_WIDGET (self), class->actions, model);
  solvent_model_watch (model, SOLVENT_WATCHER (on_model_changed), self);
}

void
solvent_page_set_board (SolventPage *self, GtkWidget *board)
{
  solvent_action_table_set_board (private_of (self)->actions, board);
}

void
solvent_page_focus (SolventPage *self)
{
  solvent_action_table_focus_board (private_of (self)->actions);
}

void
solvent_page_class_set_template (SolventPageClass *klass, const char *resource)
{
  static const char *const ids[] = { "tools", "new_menu", "export_menu", "page_menu" };

  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), resource);
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    gtk_widget_class_bind_template_child_full (GTK_WIDGET_CLASS (klass), ids[i], FALSE, 0);
}

static gpointer
find_in_template (SolventPage *self, const char *id)
{
  return gtk_widget_get_template_child (GTK_WIDGET (self), G_OBJECT_TYPE (self), id);
}

SolventPageFrame
solvent_page_get_frame (SolventPage *self)
{
  return (SolventPageFrame){ find_in_template (self, "tools"), find_in_template (self, "new_menu"),
                             find_in_template (self, "export_menu"),
                             find_in_template (self, "page_menu") };
}

void
solvent_page_share_actions (SolventPage *self, GtkWidget *widget)
{
  solvent_action_table_share (private_of (self)->actions, widget);
}

void
solvent_page_load (SolventPage *self, gpointer content, const SolventOrigin *origin)
{
  SolventPagePrivate *priv = private_of (self);

  g_signal_emit (self, leaving_signal, 0);
  solvent_undo_replace (priv->undo, SOLVENT_PAGE_GET_CLASS (self)->kind->copy (content), origin);
  solvent_model_load (priv->model, content, origin->file != NULL);
}

/* Takes @content, which the undo steps have just given and which may be NULL. */
static void
show_version (SolventPage *self, gpointer content, gboolean is_other_document)
{
  SolventModel *model = private_of (self)->model;

  if (content != NULL && is_other_document)
    solvent_model_load (model, content, solvent_page_get_origin (self).file != NULL);
  else if (content != NULL)
    solvent_model_revert (model, content);
}

static void
undo_or_redo (SolventPage *self, gboolean forward)
{
  SolventUndo *undo = private_of (self)->undo;
  gboolean leaves = solvent_undo_would_leave (undo, forward);

  if (leaves)
    g_signal_emit (self, leaving_signal, 0);
  show_version (self, forward ? solvent_undo_forward (undo) : solvent_undo_back (undo), leaves);
}

void
solvent_page_return_to (SolventPage *self, SolventVersion version)
{
  SolventUndo *undo = private_of (self)->undo;
  gboolean leaves = version.document != solvent_undo_get_version (undo).document;

  if (leaves)
    g_signal_emit (self, leaving_signal, 0);
  show_version (self, solvent_undo_return_to (undo, version), leaves);
}

void
solvent_page_undo (SolventPage *self)
{
  undo_or_redo (self, FALSE);
}

void
solvent_page_redo (SolventPage *self)
{
  undo_or_redo (self, TRUE);
}

void
solvent_page_mark_saved (SolventPage *self,
                         SolventVersion version,
                         GFile *file,
                         const char *checksum)
{
  solvent_undo_mark_saved (private_of (self)->undo, version, file, checksum);
  g_signal_emit (self, changed_signal, 0);
}

void
solvent_page_drop_entry (SolventPage *self, const char *entry)
{
  gboolean had_entry = solvent_page_get_origin (self).entry != NULL;

  solvent_undo_drop_entry (private_of (self)->undo, entry);
  if (had_entry && solvent_page_get_origin (self).entry == NULL)
    g_signal_emit (self, changed_signal, 0);
}

void
solvent_page_rename_entry (SolventPage *self, const char *entry, const char *name)
{
  solvent_undo_rename_entry (private_of (self)->undo, entry, name);
  if (g_strcmp0 (solvent_page_get_origin (self).entry, entry) == 0)
    g_signal_emit (self, changed_signal, 0);
}

void
solvent_page_set_autosaved (SolventPage *self, gboolean autosaved)
{
  private_of (self)->autosaved = autosaved;
}

gboolean
solvent_page_is_autosaved (SolventPage *self)
{
  return private_of (self)->autosaved;
}

char *
solvent_page_suggest_name (SolventPage *self, const char *extension)
{
  g_autofree char *stem = solvent_undo_dup_title (private_of (self)->undo);
  char *dot = strrchr (g_strdelimit (stem, "/", '-'), '.');

  if (dot != NULL && dot != stem && strchr (dot, ' ') == NULL)
    *dot = '\0';
  return g_strconcat (stem, extension, NULL);
}

static void
on_focus (GtkWidget *widget, const char *name, GVariant *parameter)
{
  solvent_page_focus (SOLVENT_PAGE (widget));
}

/* The widgets go first, since a field gives up its value as it loses the focus. */
static void
solvent_page_dispose (GObject *object)
{
  SolventPagePrivate *priv = private_of (SOLVENT_PAGE (object));

  adw_bin_set_child (ADW_BIN (object), NULL);
  g_object_run_dispose (G_OBJECT (priv->model));
  g_clear_pointer (&priv->actions, solvent_action_table_free);
  G_OBJECT_CLASS (solvent_page_parent_class)->dispose (object);
}

static void
solvent_page_finalize (GObject *object)
{
  SolventPagePrivate *priv = private_of (SOLVENT_PAGE (object));

  solvent_undo_free (priv->undo);
  g_object_unref (priv->model);
  G_OBJECT_CLASS (solvent_page_parent_class)->finalize (object);
}

static void
solvent_page_class_init (SolventPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = solvent_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = solvent_page_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "page.focus", NULL, on_focus);
  changed_signal = g_signal_new ("changed", SOLVENT_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  leaving_signal = g_signal_new ("leaving", SOLVENT_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
solvent_page_init (SolventPage *self)
{
}
