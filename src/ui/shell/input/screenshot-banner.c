#include "ui/shell/input/screenshot-banner.h"

#include "ui/widgets/settings.h"

#define KEY "invite-screenshot"

struct _SolventScreenshotBanner
{
  AdwBin parent_instance;

  gboolean suits_page;
};

G_DEFINE_FINAL_TYPE (SolventScreenshotBanner, solvent_screenshot_banner, ADW_TYPE_BIN)

static void
show_or_hide (SolventScreenshotBanner *self)
{
  gtk_widget_set_visible (
      GTK_WIDGET (self), g_settings_get_boolean (solvent_settings_get (), KEY) && self->suits_page);
}

static gboolean
shows_screenshot (SolventPage *page)
{
  const SolventKind *kind = SOLVENT_PAGE_GET_CLASS (page)->kind;
  g_autoptr (JsonObject) marks = json_object_new ();
  gpointer content = solvent_page_snapshot (page);
  gboolean found = kind->lend_picture (content, marks) != NULL;

  kind->free (content);
  return found;
}

void
solvent_screenshot_banner_update (SolventScreenshotBanner *self, SolventPage *page)
{
  self->suits_page = page != NULL && SOLVENT_PAGE_GET_CLASS (page)->kind->from_picture != NULL &&
                     solvent_page_get_version (page).document == 1 && !shows_screenshot (page);
  show_or_hide (self);
}

static void
on_dismiss (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_settings_set_boolean (solvent_settings_get (), KEY, FALSE);
}

static void
solvent_screenshot_banner_class_init (SolventScreenshotBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "banner.dismiss", NULL, on_dismiss);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/screenshot-banner.ui");
}

static void
solvent_screenshot_banner_init (SolventScreenshotBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (solvent_settings_get (), "changed::" KEY, G_CALLBACK (show_or_hide),
                           self, G_CONNECT_SWAPPED);
}
