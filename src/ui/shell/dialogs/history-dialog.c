/* The dialog reads and removes on the writer's thread, and so sees all that was written before. */
#include "ui/shell/dialogs/history-dialog.h"

#include "core/base/file.h"
#include "core/document/history.h"
#include "picture/decode.h"
#include "ui/shell/dialogs/history-row.h"
#include "ui/shell/storage/state-file.h"
#include "ui/shell/storage/writer.h"
#include "ui/widgets/dialog.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIDE 192.0

struct _SolventHistoryDialog
{
  AdwBin parent_instance;

  GtkWidget *empty, *scroller;
  GtkListBox *list;
  GtkLabel *bounds;

  SolventPageStack *page_stack; /* both weak */
  SolventOpener *opener;
  GPtrArray *cards; /* one for each row */
};

G_DEFINE_FINAL_TYPE (SolventHistoryDialog, solvent_history_dialog, ADW_TYPE_BIN)

typedef struct
{
  GPtrArray *cards;
  GHashTable *thumbnails; /* GdkTextures, by card */
} Listing;

typedef struct
{
  SolventHistoryDialog *dialog;
  char *entry; /* NULL for all */
} Removal;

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

static GdkTexture *
read_thumbnail (const char *history, const SolventHistoryCard *card)
{
  g_autoptr (GBytes) bytes =
      solvent_history_read_file (history, card->entry, SOLVENT_HISTORY_THUMBNAIL);

  return bytes != NULL ? gdk_texture_new_from_bytes (bytes, NULL) : NULL;
}

static GdkTexture *
shrink_screenshot (const char *history, const SolventHistoryCard *card)
{
  g_autoptr (GBytes) file = solvent_history_read_file (history, card->entry, card->screenshot);
  g_autoptr (SolventPixels) pixels = file != NULL ? solvent_decode_picture (file, NULL) : NULL;
  g_autoptr (GdkPixbuf) whole = NULL, small = NULL;
  g_autoptr (GBytes) rgb = NULL;
  double scale;

  if (pixels == NULL)
    return NULL;
  scale = THUMBNAIL_SIDE / MAX (pixels->width, pixels->height);
  whole = gdk_pixbuf_new_from_data (pixels->rgb, GDK_COLORSPACE_RGB, FALSE, 8, pixels->width,
                                    pixels->height, 3 * pixels->width, NULL, NULL);
  small = gdk_pixbuf_scale_simple (whole, (int) (pixels->width * scale) + 1,
                                   (int) (pixels->height * scale) + 1, GDK_INTERP_BILINEAR);
  if (small == NULL)
    return NULL;
  rgb = gdk_pixbuf_read_pixel_bytes (small);
  return gdk_memory_texture_new (gdk_pixbuf_get_width (small), gdk_pixbuf_get_height (small),
                                 GDK_MEMORY_R8G8B8, rgb, gdk_pixbuf_get_rowstride (small));
}

static gboolean
read_listing (gpointer data, GError **error)
{
  Listing *listing = data;
  g_autofree char *history = solvent_state_file_find_history ();

  listing->cards = solvent_history_list (history);
  listing->thumbnails = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  for (guint i = 0; i < listing->cards->len; i++)
    {
      SolventHistoryCard *card = listing->cards->pdata[i];
      gboolean is_picture = solvent_history_list_is_unread_picture (history, card);
      GdkTexture *thumbnail =
          is_picture ? shrink_screenshot (history, card) : read_thumbnail (history, card);

      if (is_picture)
        {
          g_free (card->progress);
          card->progress = g_strdup (_ ("A picture in which no level could be read"));
        }
      if (thumbnail != NULL)
        g_hash_table_insert (listing->thumbnails, card, thumbnail);
    }
  return TRUE;
}

static void
on_listed (GObject *dialog, GAsyncResult *result, gpointer data)
{
  SolventHistoryDialog *self = SOLVENT_HISTORY_DIALOG (dialog);
  g_autofree Listing *listing = data;
  g_autoptr (GHashTable) thumbnails = listing->thumbnails;

  self->cards = listing->cards;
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
                               g_hash_table_lookup (thumbnails, card),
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
removal_free (Removal *removal)
{
  g_object_unref (removal->dialog);
  g_free (removal->entry);
  g_free (removal);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Removal, removal_free)

static gboolean
remove_entries (gpointer data, GError **error)
{
  const Removal *removal = data;
  g_autofree char *folder = solvent_state_file_find_folder ();
  g_autofree char *history = solvent_state_file_find_history ();

  if (removal->entry == NULL)
    solvent_file_tidy_private (folder);
  return solvent_history_remove (history, removal->entry, error);
}

static void
on_removed (GObject *dialog, GAsyncResult *result, gpointer data)
{
  SolventHistoryDialog *self = SOLVENT_HISTORY_DIALOG (dialog);
  g_autoptr (Removal) removal = data;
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
    if (removal->entry == NULL ||
        g_str_equal (((SolventHistoryCard *) self->cards->pdata[i])->entry, removal->entry))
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
  g_autoptr (Removal) removal = data;
  SolventHistoryDialog *self = removal->dialog;
  GPtrArray *pages;

  if (!g_str_equal (response, "remove") || is_closed (self))
    return;
  pages = solvent_page_stack_get_pages (self->page_stack);
  for (guint i = 0; i < pages->len; i++)
    solvent_page_drop_entry (pages->pdata[i], removal->entry);
  solvent_writer_run_async (self, remove_entries, on_removed, g_steal_pointer (&removal));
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
  Removal *removal = g_new (Removal, 1);

  *removal = (Removal){ g_object_ref (self), g_strdup (entry) };
  if (heading != NULL)
    solvent_dialog_ask (GTK_WIDGET (self), heading, body, responses, on_answered, removal);
  else
    on_answered ("remove", removal);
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

void
solvent_history_dialog_present (SolventPageStack *page_stack, SolventOpener *opener)
{
  SolventHistoryDialog *self = g_object_new (SOLVENT_TYPE_HISTORY_DIALOG, NULL);

  g_set_weak_pointer (&self->page_stack, page_stack);
  g_set_weak_pointer (&self->opener, opener);
  solvent_page_stack_update_history (page_stack);
  solvent_writer_run_async (self, read_listing, on_listed, g_new0 (Listing, 1));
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
  gtk_widget_class_install_action (widget_class, "history.clear", NULL, action_clear);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/history-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryDialog, empty);
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryDialog, list);
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryDialog, bounds);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
solvent_history_dialog_init (SolventHistoryDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.clear", FALSE);
}
