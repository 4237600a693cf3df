#include "ui/water/guise-button.h"

#include "core/water/obstacle-wording.h"
#include "draw/water/cover.h"
#include "ui/widgets/theme.h"

#define COLUMNS 4
#define ICON_SIZE 44

static void
draw_icon (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer guise)
{
  DrawTheme theme = solvent_theme_get ();

  cairo_translate (cr, (width - ICON_SIZE) / 2.0, 0);
  cairo_scale (cr, ICON_SIZE, ICON_SIZE);
  draw_water_cover_icon (cr, &theme, GPOINTER_TO_UINT (guise));
}

static GtkWidget *
make_button (GType type, WaterGuise guise)
{
  const char *name = water_obstacle_wording_name (guise);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *icon =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE, "content-height", ICON_SIZE,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button =
      g_object_new (type, "child", box, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_icon, GUINT_TO_POINTER (guise),
                                  NULL);
  solvent_theme_follow (icon);
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE,
                                               "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars",
                                               1, "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_widget_add_css_class (button, "guise");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return button;
}

void
water_guise_button_add_all (GtkGrid *grid, GType type, GtkWidget *buttons[WATER_N_GUISES])
{
  g_object_set (grid, "column-homogeneous", TRUE, "column-spacing", 2, "row-spacing", 2, NULL);
  for (int guise = 0; guise < WATER_N_GUISES; guise++)
    {
      buttons[guise] = make_button (type, guise);
      gtk_grid_attach (grid, buttons[guise], guise % COLUMNS, guise / COLUMNS, 1, 1);
    }
}
