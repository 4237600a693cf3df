#include "ui/water/editor/colour-button.h"

#include "core/water/page/state.h"
#include "core/water/rules/colour-name.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/dialog.h"

#include <glib/gi18n.h>
#include <math.h>

struct _WaterColourButton
{
  AdwBin parent_instance;

  const WaterState *state;
  GtkMenuButton *button;
  GtkEditable *name;
};

G_DEFINE_FINAL_TYPE (WaterColourButton, water_colour_button, ADW_TYPE_BIN)

static void
update (WaterColourButton *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);

  if (changes & (SOLVENT_CHANGED_WORK | SOLVENT_CHANGED_DOCUMENT))
    gtk_menu_button_popdown (self->button);
  solvent_compat_set_sensitive (GTK_WIDGET (self->button),
                                scene->editor->painting &&
                                    water_scene_has_colour (scene, scene->editor->brush));
}

static const WaterSwatch *
get_swatch (WaterColourButton *self)
{
  const WaterScene *scene = water_state_get_scene (self->state);

  return &scene->document->palette.swatches[scene->editor->brush];
}

static void
on_show (WaterColourButton *self)
{
  gtk_editable_set_text (self->name, water_colour_name_translate (get_swatch (self)->name));
}

static void
on_rename (WaterColourButton *self)
{
  gtk_menu_button_popdown (self->button);
  gtk_widget_activate_action (GTK_WIDGET (self), "water.rename-colour", "s",
                              gtk_editable_get_text (self->name));
}

static void
on_colour_chosen (const GdkRGBA *colour, gpointer data)
{
  g_autoptr (GtkWidget) widget = data;

  if (colour != NULL && gtk_widget_get_root (widget) != NULL)
    gtk_widget_activate_action (widget, "water.recolour", "u",
                                (guint32) (lroundf (colour->red * 255) << 16 |
                                           lroundf (colour->green * 255) << 8 |
                                           lroundf (colour->blue * 255)));
}

static void
on_recolour (WaterColourButton *self)
{
  guint32 rgb = get_swatch (self)->rgb;
  GdkRGBA initial = { (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0, 1 };

  gtk_menu_button_popdown (self->button);
  solvent_dialog_choose_colour (GTK_WIDGET (self), _ ("Change Colour"), &initial, on_colour_chosen,
                                g_object_ref (self));
}

static void
water_colour_button_class_init (WaterColourButtonClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/colour-button.ui");
  gtk_widget_class_bind_template_child (class, WaterColourButton, button);
  gtk_widget_class_bind_template_child (class, WaterColourButton, name);
  gtk_widget_class_bind_template_callback (class, on_recolour);
  gtk_widget_class_bind_template_callback (class, on_rename);
  gtk_widget_class_bind_template_callback (class, on_show);
}

static void
water_colour_button_init (WaterColourButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (self->button))),
      GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Edit the Chosen Colour"), -1);
  SOLVENT_WATCH (self, update);
}
