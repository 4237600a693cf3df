#include "ui/widgets/theme.h"

#include <adwaita.h>

DrawTheme
solvent_theme_get (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return draw_theme_get (adw_style_manager_get_dark (style),
                         adw_style_manager_get_high_contrast (style));
}

void
solvent_theme_follow (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

gboolean
solvent_theme_animates (GtkWidget *widget)
{
  return adw_get_enable_animations (widget);
}
