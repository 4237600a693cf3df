#include "ui/widgets/theme.h"

#include "draw/text.h"
#include "ui/widgets/compat.h"

#include <adwaita.h>

static void
take_font (GtkSettings *settings)
{
  g_autofree char *name = NULL;
  g_autoptr (PangoFontDescription) font = NULL;

  g_object_get (settings, "gtk-font-name", &name, NULL);
  font = pango_font_description_from_string (name != NULL ? name : "");
  draw_text_set_family (pango_font_description_get_family (font));
}

void
solvent_theme_init (void)
{
  GtkSettings *settings = gtk_settings_get_default ();

  /* GTK mirrors the window in a Hebrew or Arabic locale, which would turn "2 → 11" into "11 → 2".
   * Every language that Solvent is in reads from the left, as its boards, moves and code do. */
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);

  g_signal_connect (settings, "notify::gtk-font-name", G_CALLBACK (take_font), NULL);
  take_font (settings);
}

DrawTheme
solvent_theme_get (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  DrawTheme theme = draw_theme_get (adw_style_manager_get_dark (style),
                                    adw_style_manager_get_high_contrast (style));
  GdkRGBA accent;

  if (solvent_compat_get_accent (&accent))
    theme.accent = draw_colour_from_rgb (accent.red, accent.green, accent.blue);
  return theme;
}

void
solvent_theme_follow (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-font-name",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}
