/* libadwaita 1.2 frees a toast once it has faded out, and leaves its slide-in running. A toast that
 * comes in while another fades slides for longer than a fade takes, so dismissing it early is a use
 * after free. Hence there is never a second toast: a message replaces the text of the one that is
 * shown, or waits until the one that is fading has gone. */
#include "ui/widgets/toaster.h"

#include "ui/widgets/compat.h"

#include <glib/gi18n.h>

#define SECONDS_SHOWN 4

struct _SolventToaster
{
  AdwBin parent_instance; /* its child is an AdwToastOverlay */

  AdwToast *toast; /* weak; lives until it has faded out */
  gboolean fading;
  char *waiting;
  guint source; /* dismisses the toast, or shows what waits */
};

G_DEFINE_FINAL_TYPE (SolventToaster, solvent_toaster, ADW_TYPE_BIN)

static gboolean
on_expired (gpointer data)
{
  SolventToaster *self = data;

  self->source = 0;
  adw_toast_dismiss (self->toast);
  return G_SOURCE_REMOVE;
}

static void
on_dismissed (SolventToaster *self)
{
  self->fading = TRUE;
  g_clear_handle_id (&self->source, g_source_remove);
}

static gboolean
show_waiting (gpointer data)
{
  SolventToaster *self = data;
  g_autofree char *text = g_steal_pointer (&self->waiting);

  self->source = 0;
  solvent_toaster_show (data, text);
  return G_SOURCE_REMOVE;
}

static void
on_toast_gone (gpointer data, GObject *toast)
{
  SolventToaster *self = data;

  self->toast = NULL;
  self->fading = FALSE;
  g_clear_handle_id (&self->source, g_source_remove);
  if (self->waiting != NULL)
    self->source = g_idle_add (show_waiting, self);
}

static void
add_toast (SolventToaster *self, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, NULL);

  self->toast = g_object_new (ADW_TYPE_TOAST, "custom-title", label, "timeout", 0, NULL);
  g_object_weak_ref (G_OBJECT (self->toast), on_toast_gone, self);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_dismissed), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (adw_bin_get_child (ADW_BIN (self))), self->toast);
}

void
solvent_toaster_show (GtkWidget *widget, const char *text)
{
  SolventToaster *self = SOLVENT_TOASTER (gtk_widget_get_ancestor (widget, SOLVENT_TYPE_TOASTER));

  /* A job may end after its window has been closed. */
  if (self == NULL)
    return;
  g_clear_pointer (&self->waiting, g_free);
  if (self->fading)
    {
      self->waiting = g_strdup (text);
      return;
    }

  if (self->toast == NULL)
    add_toast (self, text);
  else
    gtk_label_set_text (GTK_LABEL (adw_toast_get_custom_title (self->toast)), text);
  /* libadwaita reads out only a plain title, and that cannot wrap. */
  solvent_compat_announce (GTK_WIDGET (self), text);
  g_clear_handle_id (&self->source, g_source_remove);
  self->source = g_timeout_add_seconds (SECONDS_SHOWN, on_expired, self);
}

void
solvent_toaster_copy (GtkWidget *widget, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  solvent_toaster_show (widget, _ ("Copied"));
}

static void
solvent_toaster_dispose (GObject *object)
{
  SolventToaster *self = SOLVENT_TOASTER (object);

  if (self->toast != NULL)
    g_object_weak_unref (G_OBJECT (g_steal_pointer (&self->toast)), on_toast_gone, self);
  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_pointer (&self->waiting, g_free);
  G_OBJECT_CLASS (solvent_toaster_parent_class)->dispose (object);
}

static void
solvent_toaster_class_init (SolventToasterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = solvent_toaster_dispose;
}

static void
solvent_toaster_init (SolventToaster *self)
{
}
