#include "ui/water/common/new-colour-button.h"

#include "core/water/page/state.h"
#include "core/water/rules/colour-name.h"
#include "ui/shell/page/watch.h"
#include "ui/water/common/chip.h"

#include <glib/gi18n.h>

#define COLUMNS 6
#define ROWS 4
#define CHIP_SIZE 36

struct _WaterNewColourButton
{
  AdwBin parent_instance;

  const WaterState *state;
  GtkMenuButton *button;
};

G_DEFINE_FINAL_TYPE (WaterNewColourButton, water_new_colour_button, ADW_TYPE_BIN)

static void
set_name (GtkWidget *button, const char *name)
{
  gtk_widget_set_tooltip_text (button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
on_chosen (WaterNewColourButton *self, GtkWidget *button)
{
  const WaterNamedColour *named = g_object_get_data (G_OBJECT (button), "colour");

  gtk_menu_button_popdown (self->button);
  gtk_widget_activate_action (GTK_WIDGET (self), "water.add-colour", "(su)", named->name,
                              named->rgb);
}

static void
list_colours (GtkMenuButton *menu, gpointer data)
{
  WaterNewColourButton *self = data;
  const WaterPalette *palette = &water_state_get_scene (self->state)->document->palette;
  GtkWidget *grid = gtk_grid_new ();
  guint n_named, count = 0;
  const WaterNamedColour *named = water_colour_name_list (&n_named);

  for (guint i = 0; i < n_named && count < ROWS * COLUMNS; i++)
    if (water_palette_find (palette, named[i].name) == WATER_EMPTY)
      {
        GtkWidget *chip = water_chip_new (CHIP_SIZE);
        GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", chip, "has-frame", FALSE, NULL);

        water_chip_show_rgb (chip, named[i].rgb);
        set_name (button, _ (named[i].name));
        gtk_widget_add_css_class (button, "water-answer");
        g_object_set_data (G_OBJECT (button), "colour", (gpointer) &named[i]);
        g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_chosen), self);
        gtk_grid_attach (GTK_GRID (grid), button, count % COLUMNS, count / COLUMNS, 1, 1);
        count++;
      }
  gtk_popover_set_child (gtk_menu_button_get_popover (menu), grid);
}

static void
water_new_colour_button_class_init (WaterNewColourButtonClass *klass)
{
}

static void
water_new_colour_button_init (WaterNewColourButton *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic",
                                    "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                    "popover", gtk_popover_new (), NULL);

  self->button = GTK_MENU_BUTTON (button);
  gtk_widget_add_css_class (button, "circular");
  set_name (button, _ ("Add a Colour"));
  set_name (gtk_widget_get_first_child (button), _ ("Add a Colour"));
  gtk_menu_button_set_create_popup_func (self->button, list_colours, self, NULL);
  adw_bin_set_child (ADW_BIN (self), button);
  SOLVENT_WATCH (self, NULL);
}
