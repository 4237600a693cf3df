#include "ui/shell/navigation/page-stack.h"

#include "ui/shell/navigation/welcome.h"
#include "ui/shell/storage/autosave.h"
#include "ui/shell/storage/history-upkeep.h"
#include "ui/widgets/settings.h"

#include <glib/gi18n.h>

struct _SolventPageStack
{
  AdwBin parent_instance;

  AdwViewStack *stack;
  GPtrArray *pages;     /* the stack owns them */
  GPtrArray *autosaves; /* one for each page */
  guint n_restoring;
  SolventPage *current;
  GtkWidget *welcome; /* or NULL */

  guint n_flushed; /* pages whose work is safe, while the window is closing */
  SolventDoneFunc on_flushed;
  gpointer on_flushed_data;
};

G_DEFINE_FINAL_TYPE (SolventPageStack, solvent_page_stack, ADW_TYPE_BIN)

static guint changed_signal, restored_signal;

gboolean
solvent_page_stack_is_restored (SolventPageStack *self)
{
  return self->n_restoring == 0;
}

GPtrArray *
solvent_page_stack_get_pages (SolventPageStack *self)
{
  return self->pages;
}

SolventPage *
solvent_page_stack_find (SolventPageStack *self, const SolventKind *kind)
{
  return SOLVENT_PAGE (adw_view_stack_get_child_by_name (self->stack, kind->id));
}

SolventPage *
solvent_page_stack_get_current (SolventPageStack *self)
{
  return self->current;
}

static void
emit_changed (SolventPageStack *self)
{
  if (self->n_restoring == 0 && self->pages != NULL)
    g_signal_emit (self, changed_signal, 0);
}

/* GTK 4.8 would let a screen reader wander into the pages that are not shown. */
static void
raise_child (SolventPageStack *self, GtkWidget *child)
{
  adw_view_stack_set_visible_child (self->stack, child);
  for (guint i = 0; i < self->pages->len; i++)
    gtk_accessible_update_state (self->pages->pdata[i], GTK_ACCESSIBLE_STATE_HIDDEN,
                                 self->pages->pdata[i] != child, -1);
  emit_changed (self);
}

void
solvent_page_stack_show (SolventPageStack *self, SolventPage *page)
{
  if (page == self->current)
    return;
  self->current = page;
  raise_child (self, GTK_WIDGET (page));
  /* It is not removed, since libadwaita 1.9 still uses the last child on the next frame. */
  if (self->welcome != NULL)
    gtk_widget_set_visible (g_steal_pointer (&self->welcome), FALSE);
  g_settings_set_string (solvent_settings_get (), "page", SOLVENT_PAGE_GET_CLASS (page)->kind->id);
}

/* No page has ever been shown, and none has work. */
static gboolean
is_first_launch (SolventPageStack *self)
{
  g_autoptr (GVariant) last_page = g_settings_get_user_value (solvent_settings_get (), "page");

  for (guint i = 0; i < self->pages->len; i++)
    if (solvent_page_get_origin (self->pages->pdata[i]).entry != NULL)
      return FALSE;
  return last_page == NULL;
}

static void
on_restored (SolventPageStack *self)
{
  g_autofree char *name = g_settings_get_string (solvent_settings_get (), "page");
  GtkWidget *last_page = adw_view_stack_get_child_by_name (self->stack, name);

  if (--self->n_restoring > 0)
    return;
  if (is_first_launch (self))
    {
      self->welcome = solvent_welcome_new (self->pages);
      adw_view_stack_add (self->stack, self->welcome);
      raise_child (self, self->welcome);
    }
  else
    solvent_page_stack_show (self,
                             last_page != NULL ? SOLVENT_PAGE (last_page) : self->pages->pdata[0]);
  solvent_history_upkeep_start (GTK_WIDGET (self), self->pages);
  g_signal_emit (self, restored_signal, 0);
}

/* A page that is still being restored cannot yet say which entry it needs. */
static void
on_history_written (SolventPageStack *self, const char *entry)
{
  if (self->n_restoring == 0)
    solvent_history_upkeep_trim (GTK_WIDGET (self), self->pages, entry);
}

static void
add_page (SolventPageStack *self, GType type)
{
  SolventPage *page = g_object_new (type, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (page);
  SolventAutosave *autosave = solvent_autosave_new (page);

  if (class->style != NULL)
    {
      g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

      gtk_css_provider_load_from_resource (style, class->style);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (style),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (class->title), -1);
  g_ptr_array_add (self->pages, page);
  g_ptr_array_add (self->autosaves, autosave);
  self->n_restoring++;
  adw_view_stack_add_titled (self->stack, GTK_WIDGET (page), class->kind->id, _ (class->title));
  g_signal_connect_object (page, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (autosave, "restored", G_CALLBACK (on_restored), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (autosave, "history-written", G_CALLBACK (on_history_written), self,
                           G_CONNECT_SWAPPED);
}

void
solvent_page_stack_fill (SolventPageStack *self, const GType *page_types)
{
  for (const GType *type = page_types; *type != G_TYPE_INVALID; type++)
    add_page (self, *type);
}

void
solvent_page_stack_update_history (SolventPageStack *self)
{
  for (guint i = 0; i < self->autosaves->len; i++)
    solvent_autosave_update_history (self->autosaves->pdata[i]);
}

static void
flush_next (gboolean flushed, gpointer data)
{
  SolventPageStack *self = data;

  if (flushed && ++self->n_flushed < self->autosaves->len)
    solvent_autosave_flush (self->autosaves->pdata[self->n_flushed], flush_next, self);
  else
    self->on_flushed (flushed, self->on_flushed_data);
}

void
solvent_page_stack_flush (SolventPageStack *self, SolventDoneFunc callback, gpointer user_data)
{
  self->n_flushed = 0;
  self->on_flushed = callback;
  self->on_flushed_data = user_data;
  solvent_autosave_flush (self->autosaves->pdata[0], flush_next, self);
}

static void
solvent_page_stack_dispose (GObject *object)
{
  SolventPageStack *self = SOLVENT_PAGE_STACK (object);

  for (guint i = 0; self->autosaves != NULL && i < self->autosaves->len; i++)
    g_object_run_dispose (self->autosaves->pdata[i]);
  g_clear_pointer (&self->autosaves, g_ptr_array_unref);
  g_clear_pointer (&self->pages, g_ptr_array_unref);
  self->current = NULL;
  G_OBJECT_CLASS (solvent_page_stack_parent_class)->dispose (object);
}

static void
solvent_page_stack_class_init (SolventPageStackClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = solvent_page_stack_dispose;
  changed_signal = g_signal_new ("changed", SOLVENT_TYPE_PAGE_STACK, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  restored_signal = g_signal_new ("restored", SOLVENT_TYPE_PAGE_STACK, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
solvent_page_stack_init (SolventPageStack *self)
{
  self->pages = g_ptr_array_new ();
  self->autosaves = g_ptr_array_new_with_free_func (g_object_unref);
  self->stack =
      g_object_new (ADW_TYPE_VIEW_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}
