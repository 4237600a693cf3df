#include "ui/shell/deck.h"

#include "ui/shell/history-upkeep.h"
#include "ui/shell/keeper.h"
#include "ui/shell/welcome.h"
#include "ui/widgets/settings.h"

#include <glib/gi18n.h>

struct _SolventDeck
{
  AdwBin parent_instance;

  AdwViewStack *stack;
  GPtrArray *pages;   /* the stack owns them */
  GPtrArray *keepers; /* one for each page */
  guint n_restoring;
  SolventPage *current;
  GtkWidget *welcome; /* or NULL */

  guint n_settled; /* pages that need not hold up closing */
  SolventDoneFunc settled;
  gpointer settled_data;
};

G_DEFINE_FINAL_TYPE (SolventDeck, solvent_deck, ADW_TYPE_BIN)

static guint changed_signal, restored_signal;

gboolean
solvent_deck_is_restored (SolventDeck *self)
{
  return self->n_restoring == 0;
}

GPtrArray *
solvent_deck_get_pages (SolventDeck *self)
{
  return self->pages;
}

SolventPage *
solvent_deck_find (SolventDeck *self, const SolventKind *kind)
{
  return SOLVENT_PAGE (adw_view_stack_get_child_by_name (self->stack, kind->id));
}

SolventPage *
solvent_deck_get_current (SolventDeck *self)
{
  return self->current;
}

static void
announce (SolventDeck *self)
{
  if (self->n_restoring == 0 && self->pages != NULL)
    g_signal_emit (self, changed_signal, 0);
}

/* GTK 4.8 would let a screen reader wander into the pages that are not shown. */
static void
raise_child (SolventDeck *self, GtkWidget *child)
{
  adw_view_stack_set_visible_child (self->stack, child);
  for (guint i = 0; i < self->pages->len; i++)
    gtk_accessible_update_state (self->pages->pdata[i], GTK_ACCESSIBLE_STATE_HIDDEN,
                                 self->pages->pdata[i] != child, -1);
  announce (self);
}

void
solvent_deck_show (SolventDeck *self, SolventPage *page)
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
is_first_launch (SolventDeck *self)
{
  g_autoptr (GVariant) last_page = g_settings_get_user_value (solvent_settings_get (), "page");

  for (guint i = 0; i < self->pages->len; i++)
    if (solvent_page_get_origin (self->pages->pdata[i]).entry != NULL)
      return FALSE;
  return last_page == NULL;
}

static void
on_restored (SolventDeck *self)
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
    solvent_deck_show (self, last_page != NULL ? SOLVENT_PAGE (last_page) : self->pages->pdata[0]);
  solvent_history_upkeep_start (GTK_WIDGET (self), self->pages);
  g_signal_emit (self, restored_signal, 0);
}

/* A page that is still being restored cannot yet say which entry it needs. */
static void
on_entered (SolventDeck *self, const char *entry)
{
  if (self->n_restoring == 0)
    solvent_history_upkeep_trim (GTK_WIDGET (self), self->pages, entry);
}

static void
add_page (SolventDeck *self, GType type)
{
  SolventPage *page = g_object_new (type, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (page);
  SolventKeeper *keeper = solvent_keeper_new (page);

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
  g_ptr_array_add (self->keepers, keeper);
  self->n_restoring++;
  adw_view_stack_add_titled (self->stack, GTK_WIDGET (page), class->kind->id, _ (class->title));
  g_signal_connect_object (page, "changed", G_CALLBACK (announce), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (keeper, "restored", G_CALLBACK (on_restored), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (keeper, "entered", G_CALLBACK (on_entered), self, G_CONNECT_SWAPPED);
}

void
solvent_deck_fill (SolventDeck *self, const GType *page_types)
{
  for (const GType *type = page_types; *type != G_TYPE_INVALID; type++)
    add_page (self, *type);
}

void
solvent_deck_enter (SolventDeck *self)
{
  for (guint i = 0; i < self->keepers->len; i++)
    solvent_keeper_enter (self->keepers->pdata[i]);
}

static void
on_settled (gboolean settled, gpointer data)
{
  SolventDeck *self = data;

  if (settled && ++self->n_settled < self->keepers->len)
    solvent_keeper_settle (self->keepers->pdata[self->n_settled], on_settled, self);
  else
    self->settled (settled, self->settled_data);
}

void
solvent_deck_settle (SolventDeck *self, SolventDoneFunc callback, gpointer user_data)
{
  self->n_settled = 0;
  self->settled = callback;
  self->settled_data = user_data;
  solvent_keeper_settle (self->keepers->pdata[0], on_settled, self);
}

static void
solvent_deck_dispose (GObject *object)
{
  SolventDeck *self = SOLVENT_DECK (object);

  for (guint i = 0; self->keepers != NULL && i < self->keepers->len; i++)
    g_object_run_dispose (self->keepers->pdata[i]);
  g_clear_pointer (&self->keepers, g_ptr_array_unref);
  g_clear_pointer (&self->pages, g_ptr_array_unref);
  self->current = NULL;
  G_OBJECT_CLASS (solvent_deck_parent_class)->dispose (object);
}

static void
solvent_deck_class_init (SolventDeckClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = solvent_deck_dispose;
  changed_signal = g_signal_new ("changed", SOLVENT_TYPE_DECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  restored_signal = g_signal_new ("restored", SOLVENT_TYPE_DECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
solvent_deck_init (SolventDeck *self)
{
  self->pages = g_ptr_array_new ();
  self->keepers = g_ptr_array_new_with_free_func (g_object_unref);
  self->stack =
      g_object_new (ADW_TYPE_VIEW_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}
