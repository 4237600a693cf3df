#include "ui/water/panels/edit-panel.h"

#include "core/water/page/state.h"
#include "core/water/rules/colour-name.h"
#include "ui/shell/page/watch.h"
#include "ui/water/board/bottle-bar.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/number-field.h"

#include <glib/gi18n.h>
#include <math.h>

struct _WaterEditPanel
{
  AdwBin parent_instance;

  const WaterState *state;
  gboolean updating;

  GtkSpinButton *bottles;
  GtkSpinButton *layers;
  AdwComboRow *rows;
  AdwComboRow *rule;
  AdwPreferencesGroup *bottle_group;
  GtkSpinButton *bottle_layers;
  GtkSwitch *starts_row;
  GtkWidget *colour_group;
  GtkEditable *colour_name;
  WaterSwatch named; /* what the name field was last set from */
};

G_DEFINE_FINAL_TYPE (WaterEditPanel, water_edit_panel, ADW_TYPE_BIN)

static void
update (WaterEditPanel *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  const WaterDocument *document = scene->document;
  guint bottle = scene->editor->cursor.bottle;
  guint n_choices = g_list_model_get_n_items (adw_combo_row_get_model (self->rows));
  g_autofree char *title = g_strdup_printf (_ ("Bottle %u"), bottle + 1);

  self->updating = TRUE;
  gtk_spin_button_set_value (self->bottles, document->level.n_bottles);
  gtk_spin_button_set_value (self->layers, water_level_usual_capacity (&document->level));
  adw_combo_row_set_selected (self->rows, MIN (document->rows.count, n_choices - 1));
  adw_combo_row_set_selected (self->rule, document->level.rule);

  adw_preferences_group_set_title (self->bottle_group, title);
  gtk_spin_button_set_value (self->bottle_layers, document->level.bottles[bottle].capacity);
  gtk_switch_set_active (self->starts_row, water_scene_starts_row (scene, bottle));
  gtk_widget_set_sensitive (GTK_WIDGET (self->starts_row), bottle > 0);

  solvent_compat_set_sensitive (self->colour_group,
                                water_scene_has_colour (scene, scene->editor->brush));
  if (water_scene_has_colour (scene, scene->editor->brush) &&
      !g_str_equal (self->named.name, document->palette.swatches[scene->editor->brush].name))
    {
      self->named = document->palette.swatches[scene->editor->brush];
      gtk_editable_set_text (self->colour_name, water_colour_name_translate (self->named.name));
    }
  self->updating = FALSE;
}

/* @source is the control that the user changed. */
static void
on_number (WaterEditPanel *self, GtkSpinButton *source)
{
  const char *action = source == self->bottles  ? "water.set-bottles"
                       : source == self->layers ? "water.set-layers"
                                                : "water.set-bottle-layers";

  if (!self->updating)
    gtk_widget_activate_action (GTK_WIDGET (self), action, "u",
                                gtk_spin_button_get_value_as_int (source));
}

static void
on_choice (WaterEditPanel *self, GParamSpec *property, AdwComboRow *source)
{
  if (!self->updating)
    gtk_widget_activate_action (GTK_WIDGET (self),
                                source == self->rows ? "water.set-rows" : "water.set-rule", "u",
                                adw_combo_row_get_selected (source));
}

static void
on_row_break (WaterEditPanel *self)
{
  if (!self->updating)
    gtk_widget_activate_action (GTK_WIDGET (self), "water.toggle-row-break", NULL);
}

static void
on_rename (WaterEditPanel *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "water.rename-colour", "s",
                              gtk_editable_get_text (self->colour_name));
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
on_recolour (WaterEditPanel *self)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  guint32 rgb = scene->document->palette.swatches[scene->editor->brush].rgb;
  GdkRGBA initial = { (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0, 1 };

  solvent_dialog_choose_colour (GTK_WIDGET (self), _ ("Change Colour"), &initial, on_colour_chosen,
                                g_object_ref (self));
}

static void
water_edit_panel_class_init (WaterEditPanelClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (WATER_TYPE_BOTTLE_BAR);
  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/edit-panel.ui");
  gtk_widget_class_bind_template_child (class, WaterEditPanel, bottles);
  gtk_widget_class_bind_template_child (class, WaterEditPanel, layers);
  gtk_widget_class_bind_template_child (class, WaterEditPanel, rows);
  gtk_widget_class_bind_template_child (class, WaterEditPanel, rule);
  gtk_widget_class_bind_template_child (class, WaterEditPanel, bottle_group);
  gtk_widget_class_bind_template_child (class, WaterEditPanel, bottle_layers);
  gtk_widget_class_bind_template_child (class, WaterEditPanel, starts_row);
  gtk_widget_class_bind_template_child (class, WaterEditPanel, colour_group);
  gtk_widget_class_bind_template_child (class, WaterEditPanel, colour_name);
  gtk_widget_class_bind_template_callback (class, on_number);
  gtk_widget_class_bind_template_callback (class, on_choice);
  gtk_widget_class_bind_template_callback (class, on_rename);
  gtk_widget_class_bind_template_callback (class, on_recolour);
  gtk_widget_class_bind_template_callback (class, on_row_break);
}

static void
water_edit_panel_init (WaterEditPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  solvent_number_field_set_up (self->bottles);
  solvent_number_field_set_up (self->layers);
  solvent_number_field_set_up (self->bottle_layers);
  SOLVENT_WATCH (self, update);
}
