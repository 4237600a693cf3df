#include "ui/shell/phone/from-phone.h"

#include "core/document/title.h"
#include "phone/address.h"
#include "phone/link.h"
#include "ui/shell/storage/replace.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>
#include <qrencode.h>

#define QUIET_ZONE 4 /* in modules, as the standard for QR codes asks */

struct _SolventFromPhone
{
  GtkBox parent_instance;

  GtkLabel *sign, *url;
  GtkWidget *content; /* of the dialog, kept from one to the next */
  GtkDrawingArea *code;
  GtkDropDown *networks;

  SolventOpener *opener;
  SolventPage *page; /* the one that reads pictures */
  SolventLink *link; /* NULL while it is off */
  char *network;     /* where it listens, as solvent_address_list() gave it */
  GBytes *picture;   /* the last that it brought, or NULL */
  guint reply_source;
};

G_DEFINE_FINAL_TYPE (SolventFromPhone, solvent_from_phone, GTK_TYPE_BOX)

/* The dialog's title and description. */
static const char *const words[][2] = {
  [SOLVENT_LINK_NEW] = { N_ ("Scan this with your phone’s camera"),
                         N_ ("The phone must be on the same network. The link is not encrypted, "
                             "so use a network that you trust.") },
  [SOLVENT_LINK_OVERDUE] = { N_ ("No phone has come yet"),
                             N_ ("Is it on the same Wi-Fi? A guest network keeps devices apart, "
                                 "and this computer’s firewall may block the link. You can also "
                                 "send the screenshot with KDE Connect or LocalSend and use File > "
                                 "Watch a Folder, or paste it.") },
  [SOLVENT_LINK_VISITED] = { N_ ("Your phone is connected"),
                             N_ ("Choose a screenshot there, and send it.") },
};

/* Black on white in every theme, and in whole pixels, for the camera's sake. */
static void
draw_code (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer url)
{
  QRcode *code = QRcode_encodeString8bit (gtk_label_get_text (url), 0, QR_ECLEVEL_M);
  int side = code->width, unit = width / (side + 2 * QUIET_ZONE), edge = (width - side * unit) / 2;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      if (code->data[y * side + x] & 1)
        cairo_rectangle (cr, edge + x * unit, edge + y * unit, unit, unit);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);
  QRcode_free (code);
}

static void
close_dialog (SolventFromPhone *self)
{
  if (gtk_widget_get_mapped (self->content))
    solvent_dialog_close (self->content);
}

static void
end_link (SolventFromPhone *self)
{
  g_clear_handle_id (&self->reply_source, g_source_remove);
  g_clear_pointer (&self->link, solvent_link_free);
  g_clear_pointer (&self->network, g_free);
  g_clear_pointer (&self->picture, g_bytes_unref);
}

static void
stop (SolventFromPhone *self)
{
  end_link (self);
  close_dialog (self);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

/* Repeats while the opener is busy, since that tells nobody of a picture which it cannot open. */
static gboolean
reply (gpointer data)
{
  SolventFromPhone *self = data;
  gboolean is_busy = solvent_opener_is_busy (self->opener);
  gboolean asks = solvent_dialog_is_open (data) && solvent_replace_would_ask (self->page);

  solvent_link_reply (
      self->link, self->picture,
      is_busy ? solvent_reply_new_pending (asks)
              : SOLVENT_PAGE_GET_CLASS (self->page)->get_reply (self->page, self->picture));
  if (!is_busy)
    self->reply_source = 0;
  return is_busy;
}

static void
reply_soon (SolventFromPhone *self, SolventChanges changes)
{
  if (self->picture != NULL && self->reply_source == 0)
    self->reply_source = g_timeout_add (50, reply, self);
}

static void
update (gpointer data)
{
  SolventFromPhone *self = data;
  g_autoptr (GBytes) picture = NULL;
  SolventLinkPhase phase = solvent_link_get_phase (self->link, &picture);

  if (phase == SOLVENT_LINK_EXPIRED)
    {
      stop (self);
      solvent_toaster_show (data, _ ("The phone link has ended, after half an hour unused"));
      return;
    }
  g_object_set (self->content, "title", _ (words[phase][0]), "description", _ (words[phase][1]),
                NULL);
  gtk_label_set_text (self->sign,
                      phase == SOLVENT_LINK_OVERDUE
                          ? _ ("Listening, but no phone has come. From Phone says what to try.")
                          : _ ("Listening for your phone"));
  if (picture == self->picture)
    {
      solvent_compat_announce (data, _ (words[phase][0]));
      return;
    }
  g_clear_pointer (&self->picture, g_bytes_unref);
  self->picture = g_bytes_ref (picture);
  close_dialog (self);
  solvent_opener_open (self->opener,
                       solvent_input_new ((SolventInput){ .bytes = g_steal_pointer (&picture) },
                                          _ (SOLVENT_TITLE_FROM_PHONE)));
  reply_soon (self, SOLVENT_UNCHANGED);
}

static void
listen_on_chosen (SolventFromPhone *self)
{
  GtkStringObject *chosen = gtk_drop_down_get_selected_item (self->networks);
  const char *network = gtk_string_object_get_string (chosen);
  g_autofree char *address = g_strndup (network, strcspn (network, " "));
  g_autoptr (GError) error = NULL;

  if (g_strcmp0 (network, self->network) == 0)
    return;
  end_link (self);
  self->link = solvent_link_new (address, SOLVENT_LINK_TIMES, update, self, &error);
  if (self->link == NULL)
    {
      stop (self);
      solvent_dialog_show_error (GTK_WIDGET (self), _ ("Could Not Listen for a Phone"), error);
      return;
    }
  self->network = g_strdup (network);
  gtk_label_set_text (self->url, solvent_link_get_url (self->link));
  gtk_widget_queue_draw (GTK_WIDGET (self->code));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  update (self);
}

/* The choice stays, unless the computer has left that network. */
static void
offer_networks (SolventFromPhone *self, GStrv networks)
{
  g_autoptr (GtkStringList) list = gtk_string_list_new ((const char *const *) networks);

  g_signal_handlers_block_by_func (self->networks, listen_on_chosen, self);
  gtk_drop_down_set_model (self->networks, G_LIST_MODEL (list));
  for (guint i = 0; networks[i] != NULL; i++)
    if (g_strcmp0 (networks[i], self->network) == 0)
      gtk_drop_down_set_selected (self->networks, i);
  g_signal_handlers_unblock_by_func (self->networks, listen_on_chosen, self);
  gtk_widget_set_visible (GTK_WIDGET (self->networks), networks[1] != NULL);
}

void
solvent_from_phone_present (SolventFromPhone *self, SolventOpener *opener, GPtrArray *pages)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) networks = solvent_address_list (&error);

  self->opener = opener;
  for (guint i = 0; i < pages->len && self->page == NULL; i++)
    if (SOLVENT_PAGE_GET_CLASS (pages->pdata[i])->get_reply != NULL)
      {
        self->page = pages->pdata[i];
        solvent_model_watch (solvent_page_get_model (self->page), SOLVENT_WATCHER (reply_soon),
                             self);
      }
  if (networks == NULL)
    {
      stop (self);
      solvent_dialog_show_error (GTK_WIDGET (self), _ ("No Network"), error);
      return;
    }
  offer_networks (self, networks);
  listen_on_chosen (self);
  if (self->link == NULL)
    return;
  if (gtk_widget_get_parent (self->content) != NULL)
    adw_bin_set_child (ADW_BIN (gtk_widget_get_parent (self->content)), NULL);
  solvent_dialog_present (GTK_WIDGET (self), _ ("From Phone"),
                          g_object_new (ADW_TYPE_BIN, "child", self->content, NULL), 420, 660);
}

static void
solvent_from_phone_dispose (GObject *object)
{
  end_link (SOLVENT_FROM_PHONE (object));
  G_OBJECT_CLASS (solvent_from_phone_parent_class)->dispose (object);
}

static void
solvent_from_phone_class_init (SolventFromPhoneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = solvent_from_phone_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/from-phone.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventFromPhone, sign);
  gtk_widget_class_bind_template_child (widget_class, SolventFromPhone, url);
  gtk_widget_class_bind_template_child (widget_class, SolventFromPhone, content);
  gtk_widget_class_bind_template_child (widget_class, SolventFromPhone, code);
  gtk_widget_class_bind_template_child (widget_class, SolventFromPhone, networks);
  gtk_widget_class_bind_template_callback (widget_class, stop);
  gtk_widget_class_bind_template_callback (widget_class, listen_on_chosen);
}

static void
solvent_from_phone_init (SolventFromPhone *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->code, draw_code, self->url, NULL);
}
