/* The dialog reads, renames and removes on the writer's thread, and so sees all that was written
 * before. */
#include "ui/shell/dialogs/history-dialog.h"

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/document/history.h"
#include "ui/shell/dialogs/history-row.h"
#include "ui/shell/storage/state-file.h"
#include "ui/shell/storage/writer.h"
#include "ui/widgets/dialog.h"

#include <glib/gi18n.h>

struct _SolventHistoryDialog
{
  AdwBin parent_instance;

  GtkWidget *empty, *scroller, *search;
  GtkListBox *list;
  GtkLabel *bounds;

  SolventPageStack *page_stack; /* both weak */
  SolventOpener *opener;
  GPtrArray *cards; /* one for each row */
};

G_DEFINE_FINAL_TYPE (SolventHistoryDialog, solvent_history_dialog, ADW_TYPE_BIN)

/* A change, or a new name. */
typedef struct
{
  SolventHistoryDialog *dialog;
  char *entry; /* NULL for all */
  char *name;
} Change;

static gboolean
is_closed (SolventHistoryDialog *self)
{
  return self->page_stack == NULL || gtk_widget_get_root (GTK_WIDGET (self)) == NULL;
}

static SolventPage *
find_page_showing (SolventHistoryDialog *self, const SolventHistoryCard *card)
{
  SolventPage *page =
      card->kind != NULL ? solvent_page_stack_find (self->page_stack, card->kind) : NULL;

  return page != NULL && g_strcmp0 (solvent_page_get_origin (page).entry, card->entry) == 0 ? page
                                                                                            : NULL;
}

static void
show_totals (SolventHistoryDialog *self)
{
  SolventHistoryBounds most = SOLVENT_HISTORY_BOUNDS;
  g_autofree char *used = NULL, *room = g_format_size (most.bytes), *text = NULL;
  guint64 bytes = 0;

  for (guint i = 0; i < self->cards->len; i++)
    bytes += ((SolventHistoryCard *) self->cards->pdata[i])->bytes;
  used = g_format_size (bytes);
  text = g_strdup_printf (_ ("%u of %u entries, and %s of %s. Past either limit, the oldest go, "
                             "but never your own work."),
                          self->cards->len, most.entries, used, room);
  gtk_label_set_text (self->bounds, text);
  gtk_widget_set_visible (self->empty, self->cards->len == 0);
  gtk_widget_set_visible (self->search, self->cards->len > 0);
  gtk_widget_set_visible (self->scroller, self->cards->len > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.clear", self->cards->len > 0);
}

static void
focus_row (SolventHistoryDialog *self, guint index)
{
  if (self->cards->len > 0)
    gtk_widget_grab_focus (GTK_WIDGET (
        gtk_list_box_get_row_at_index (self->list, (int) MIN (index, self->cards->len - 1))));
}

static gboolean
read_listing (gpointer data, GError **error)
{
  g_autofree char *history = solvent_state_file_find_history ();
  GPtrArray *cards = solvent_history_list (history);

  for (guint i = 0; i < cards->len; i++)
    {
      SolventHistoryCard *card = cards->pdata[i];

      if (solvent_history_list_is_unread_picture (history, card))
        {
          g_free (card->progress);
          card->progress = g_strdup (_ ("A picture in which no level could be read"));
        }
    }
  *(GPtrArray **) data = cards;
  return TRUE;
}

static void
on_listed (GObject *dialog, GAsyncResult *result, gpointer data)
{
  SolventHistoryDialog *self = SOLVENT_HISTORY_DIALOG (dialog);
  g_autofree GPtrArray **cards = data;

  self->cards = *cards;
  if (is_closed (self))
    return;
  for (guint i = 0; i < self->cards->len; i++)
    {
      const SolventHistoryCard *card = self->cards->pdata[i];
      SolventPage *page =
          card->kind != NULL ? solvent_page_stack_find (self->page_stack, card->kind) : NULL;

      gtk_list_box_append (self->list,
                           solvent_history_row_new (
                               card, page != NULL ? _ (SOLVENT_PAGE_GET_CLASS (page)->title) : NULL,
                               find_page_showing (self, card) != NULL));
    }
  show_totals (self);
  focus_row (self, 0);
}

static void
on_row_activated (SolventHistoryDialog *self, GtkListBoxRow *row)
{
  const SolventHistoryCard *card = self->cards->pdata[gtk_list_box_row_get_index (row)];
  SolventPage *page = find_page_showing (self, card);

  if (card->kind == NULL)
    return;
  if (page == NULL)
    solvent_opener_open (
        self->opener,
        solvent_input_new ((SolventInput){ .entry = g_strdup (card->entry) }, card->name));
  else
    solvent_page_stack_show (self->page_stack, page);
  solvent_dialog_close (GTK_WIDGET (self));
  if (page != NULL)
    solvent_page_focus (page);
}

static void
change_free (Change *change)
{
  g_object_unref (change->dialog);
  g_free (change->entry);
  g_free (change->name);
  g_free (change);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Change, change_free)

static gboolean
remove_entries (gpointer data, GError **error)
{
  const Change *change = data;
  g_autofree char *folder = solvent_state_file_find_folder ();
  g_autofree char *history = solvent_state_file_find_history ();

  if (change->entry == NULL)
    solvent_file_tidy_private (folder);
  return solvent_history_remove (history, change->entry, error);
}

static void
on_removed (GObject *dialog, GAsyncResult *result, gpointer data)
{
  SolventHistoryDialog *self = SOLVENT_HISTORY_DIALOG (dialog);
  g_autoptr (Change) change = data;
  g_autoptr (GError) error = NULL;
  guint index = 0;

  if (is_closed (self))
    return;
  if (!solvent_writer_run_finish (result, &error))
    {
      solvent_dialog_show_error (GTK_WIDGET (self), _ ("Could Not Remove It"), error);
      return;
    }
  for (guint i = self->cards->len; i-- > 0;)
    if (change->entry == NULL ||
        g_str_equal (((SolventHistoryCard *) self->cards->pdata[i])->entry, change->entry))
      {
        gtk_list_box_remove (self->list,
                             GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) i)));
        g_ptr_array_remove_index (self->cards, i);
        index = i;
      }
  show_totals (self);
  focus_row (self, index);
}

static void
on_answered (const char *response, gpointer data)
{
  g_autoptr (Change) change = data;
  SolventHistoryDialog *self = change->dialog;
  GPtrArray *pages;

  if (!g_str_equal (response, "remove") || is_closed (self))
    return;
  pages = solvent_page_stack_get_pages (self->page_stack);
  for (guint i = 0; i < pages->len; i++)
    solvent_page_drop_entry (pages->pdata[i], change->entry);
  solvent_writer_run_async (self, remove_entries, on_removed, g_steal_pointer (&change));
}

/* Asks first, where there is a @heading. */
static void
start_removal (SolventHistoryDialog *self, const char *entry, const char *heading, const char *body)
{
  const SolventResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "remove", _ ("_Remove"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  Change *change = g_new (Change, 1);

  *change = (Change){ g_object_ref (self), g_strdup (entry) };
  if (heading != NULL)
    solvent_dialog_ask (GTK_WIDGET (self), heading, body, responses, on_answered, change);
  else
    on_answered ("remove", change);
}

static void
action_remove (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolventHistoryDialog *self = SOLVENT_HISTORY_DIALOG (widget);

  for (guint i = 0; self->cards != NULL && i < self->cards->len; i++)
    {
      const SolventHistoryCard *card = self->cards->pdata[i];
      g_autofree char *heading =
          card->modified ? g_strdup_printf (_ ("Remove “%s”?"), card->name) : NULL;

      if (g_str_equal (card->entry, g_variant_get_string (parameter, NULL)))
        start_removal (self, card->entry, heading, _ ("It has changes that are in no file."));
    }
}

static void
action_clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  start_removal (SOLVENT_HISTORY_DIALOG (widget), NULL, _ ("Clear History?"),
                 _ ("Every entry will be removed, with its screenshot. Your own files stay, and so "
                    "does what is open on the pages."));
}

static gboolean
rename_entry (gpointer data, GError **error)
{
  const Change *change = data;
  g_autofree char *history = solvent_state_file_find_history ();

  return solvent_history_rename (history, change->entry, change->name, error);
}

static void
on_renamed (GObject *dialog, GAsyncResult *result, gpointer data)
{
  SolventHistoryDialog *self = SOLVENT_HISTORY_DIALOG (dialog);
  g_autoptr (Change) change = data;
  g_autoptr (GError) error = NULL;

  if (!solvent_writer_run_finish (result, &error) && self->page_stack != NULL)
    solvent_dialog_show_error (is_closed (self) ? GTK_WIDGET (self->page_stack) : GTK_WIDGET (self),
                               _ ("Could Not Rename It"), error);
}

/* A page that has the document, if only among its undo steps, would write the old name back. */
static void
action_rename (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolventHistoryDialog *self = SOLVENT_HISTORY_DIALOG (widget);
  const char *entry, *typed;
  GPtrArray *pages;
  Change change;

  if (self->page_stack == NULL)
    return;
  g_variant_get (parameter, "(&s&s)", &entry, &typed);
  change = (Change){ g_object_ref (self), g_strdup (entry), solvent_text_printable (typed) };
  pages = solvent_page_stack_get_pages (self->page_stack);
  for (guint i = 0; pages != NULL && i < pages->len; i++)
    solvent_page_rename_entry (pages->pdata[i], entry, change.name);
  for (guint i = 0; i < self->cards->len; i++)
    {
      SolventHistoryCard *card = self->cards->pdata[i];

      if (!g_str_equal (card->entry, entry))
        continue;
      g_free (card->name);
      card->name = g_strdup (change.name);
      solvent_history_row_set_name (
          SOLVENT_HISTORY_ROW (gtk_list_box_get_row_at_index (self->list, (int) i)), card->name);
    }
  solvent_writer_run_async (self, rename_entry, on_renamed, g_memdup2 (&change, sizeof change));
}

static gboolean
is_found (GtkListBoxRow *row, gpointer search)
{
  return solvent_history_row_matches (SOLVENT_HISTORY_ROW (row), gtk_editable_get_text (search));
}

/* Typing anywhere starts a search. On a row, the first space would open it. */
static void
on_search_changed (SolventHistoryDialog *self)
{
  gtk_widget_grab_focus (self->search);
  gtk_list_box_invalidate_filter (self->list);
}

static void
open_first_found (SolventHistoryDialog *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++)
    if (is_found (row, self->search))
      {
        on_row_activated (self, row);
        return;
      }
}

void
solvent_history_dialog_present (SolventPageStack *page_stack, SolventOpener *opener)
{
  SolventHistoryDialog *self = g_object_new (SOLVENT_TYPE_HISTORY_DIALOG, NULL);

  g_set_weak_pointer (&self->page_stack, page_stack);
  g_set_weak_pointer (&self->opener, opener);
  solvent_page_stack_update_history (page_stack);
  solvent_writer_run_async (self, read_listing, on_listed, g_new0 (GPtrArray *, 1));
  solvent_dialog_present (GTK_WIDGET (page_stack), _ ("History"), GTK_WIDGET (self), 560, 620);
}

static void
solvent_history_dialog_finalize (GObject *object)
{
  SolventHistoryDialog *self = SOLVENT_HISTORY_DIALOG (object);

  g_clear_weak_pointer (&self->page_stack);
  g_clear_weak_pointer (&self->opener);
  g_clear_pointer (&self->cards, g_ptr_array_unref);
  G_OBJECT_CLASS (solvent_history_dialog_parent_class)->finalize (object);
}

static void
solvent_history_dialog_class_init (SolventHistoryDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = solvent_history_dialog_finalize;
  gtk_widget_class_install_action (widget_class, "history.remove", "s", action_remove);
  gtk_widget_class_install_action (widget_class, "history.rename", "(ss)", action_rename);
  gtk_widget_class_install_action (widget_class, "history.clear", NULL, action_clear);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/history-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryDialog, empty);
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryDialog, list);
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryDialog, bounds);
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryDialog, search);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, open_first_found);
  gtk_widget_class_bind_template_callback (widget_class, solvent_dialog_close);
}

static void
solvent_history_dialog_init (SolventHistoryDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_filter_func (self->list, is_found, self->search, NULL);
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.clear", FALSE);
}
