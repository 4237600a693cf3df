#include "ui/water/common/obstacle-button.h"

#include "core/water/wording/obstacle-wording.h"
#include "draw/water/cover.h"
#include "ui/widgets/theme.h"

#define COLUMNS 4
#define ICON_SIZE 44

static void
draw_icon (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer appearance)
{
  DrawTheme theme = solvent_theme_get ();

  cairo_translate (cr, (width - ICON_SIZE) / 2.0, 0);
  cairo_scale (cr, ICON_SIZE, ICON_SIZE);
  draw_water_cover_icon (cr, &theme, GPOINTER_TO_UINT (appearance));
}

static GtkWidget *
make_button (GType type, WaterAppearance appearance)
{
  const char *name = water_obstacle_wording_name (appearance);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *icon =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE, "content-height", ICON_SIZE,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button =
      g_object_new (type, "child", box, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_icon, GUINT_TO_POINTER (appearance),
                                  NULL);
  solvent_theme_follow (icon);
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE,
                                               "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars",
                                               1, "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_widget_add_css_class (button, "obstacle");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return button;
}

void
water_obstacle_button_add_all (GtkGrid *grid, GType type, GtkWidget *buttons[WATER_N_APPEARANCES])
{
  g_object_set (grid, "column-homogeneous", TRUE, "column-spacing", 2, "row-spacing", 2, NULL);
  for (int appearance = 0; appearance < WATER_N_APPEARANCES; appearance++)
    {
      buttons[appearance] = make_button (type, appearance);
      gtk_grid_attach (grid, buttons[appearance], appearance % COLUMNS, appearance / COLUMNS, 1, 1);
    }
}
