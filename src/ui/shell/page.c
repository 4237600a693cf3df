#include "ui/shell/page.h"

#include "core/base/text.h"

#include <glib/gi18n.h>

typedef struct
{
  SolventPageStatus status;
  GtkWidget *default_focus;
  gboolean loading;
} SolventPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SolventPage, solvent_page, ADW_TYPE_BIN)

static guint changed_signal;

static SolventPagePrivate *
private_of (SolventPage *self)
{
  return solvent_page_get_instance_private (self);
}

const SolventPageStatus *
solvent_page_get_status (SolventPage *self)
{
  return &private_of (self)->status;
}

static void
announce_revision (SolventPage *self)
{
  private_of (self)->status.revision++;
  g_signal_emit (self, changed_signal, 0);
}

void
solvent_page_changed (SolventPage *self, SolventChange change)
{
  SolventPagePrivate *priv = private_of (self);

  if (priv->loading || priv->status.loads == 0)
    return;
  if (change == SOLVENT_CHANGE_EDIT)
    {
      priv->status.modified = TRUE;
      priv->status.edits++;
    }
  announce_revision (self);
}

void
solvent_page_set_undoable (SolventPage *self, gboolean can_undo, gboolean can_redo)
{
  SolventPageStatus *status = &private_of (self)->status;

  if (status->can_undo == can_undo && status->can_redo == can_redo)
    return;
  status->can_undo = can_undo;
  status->can_redo = can_redo;
  g_signal_emit (self, changed_signal, 0);
}

void
solvent_page_set_default_focus (SolventPage *self, GtkWidget *widget)
{
  g_set_weak_pointer (&private_of (self)->default_focus, widget);
}

static void
set_origin (SolventPageStatus *status, const char *name, GFile *file)
{
  g_free (status->name);
  status->name = solvent_text_printable (name);
  g_set_object (&status->file, file);
}

void
solvent_page_load (
    SolventPage *self, gpointer content, const char *name, GFile *file, gboolean modified)
{
  SolventPagePrivate *priv = private_of (self);

  set_origin (&priv->status, name, file);
  priv->status.modified = modified;
  priv->status.edits++;
  priv->status.loads++;

  priv->loading = TRUE;
  SOLVENT_PAGE_GET_CLASS (self)->load (self, content);
  priv->loading = FALSE;
  announce_revision (self);
}

void
solvent_page_mark_saved (SolventPage *self, GFile *file, guint edits)
{
  SolventPageStatus *status = &private_of (self)->status;
  g_autofree char *name = g_file_get_basename (file);

  set_origin (status, name, file);
  status->modified = status->edits != edits;
  announce_revision (self);
}

char *
solvent_page_suggest_name (SolventPage *self, const char *extension)
{
  g_autofree char *stem = g_strdup (private_of (self)->status.name);
  char *dot = strrchr (g_strdelimit (stem, "/", '-'), '.');

  if (dot != NULL && dot != stem && strchr (dot, ' ') == NULL)
    *dot = '\0';
  return g_strconcat (stem, extension, NULL);
}

void
solvent_toast (GtkWidget *widget, const char *text)
{
  gtk_widget_activate_action (widget, "win.toast", "s", text);
}

void
solvent_copy_text (GtkWidget *widget, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  solvent_toast (widget, _ ("Copied"));
}

void
solvent_page_focus (SolventPage *self)
{
  GtkWidget *focus = private_of (self)->default_focus;

  if (focus == NULL || !gtk_widget_grab_focus (focus))
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

static void
solvent_page_finalize (GObject *object)
{
  SolventPagePrivate *priv = private_of (SOLVENT_PAGE (object));

  g_free (priv->status.name);
  g_clear_object (&priv->status.file);
  g_clear_weak_pointer (&priv->default_focus);
  G_OBJECT_CLASS (solvent_page_parent_class)->finalize (object);
}

static void
solvent_page_class_init (SolventPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = solvent_page_finalize;

  changed_signal = g_signal_new ("changed", SOLVENT_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
solvent_page_init (SolventPage *self)
{
}
