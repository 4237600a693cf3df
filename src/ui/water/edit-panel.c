#include "ui/water/edit-panel.h"

#include "core/water/edit.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SolventWaterEditPanel
{
  AdwBin parent_instance;

  SolventWaterModel *model;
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

G_DEFINE_FINAL_TYPE (SolventWaterEditPanel, solvent_water_edit_panel, ADW_TYPE_BIN)

static gboolean
starts_row (const WaterRows *rows, guint bottle)
{
  guint first = 0;

  for (guint i = 0; i < rows->count && first < bottle; i++)
    first += rows->lengths[i];
  return first == bottle;
}

static const WaterRows *
get_rows (const SolventWaterModel *model)
{
  return model->document->rows.count > 0 ? &model->document->rows : &model->shown_rows;
}

static gboolean
has_colour (const SolventWaterModel *model)
{
  return model->brush != WATER_EMPTY && model->brush != WATER_HIDDEN;
}

static void
update (SolventWaterEditPanel *self)
{
  const SolventWaterModel *model = self->model;
  const WaterDocument *document = model->document;
  guint bottle = model->cursor.bottle;
  guint n_choices = g_list_model_get_n_items (adw_combo_row_get_model (self->rows));
  g_autofree char *title = g_strdup_printf (_ ("Bottle %u"), bottle + 1);

  self->updating = TRUE;
  gtk_spin_button_set_value (self->bottles, document->level.n_bottles);
  gtk_spin_button_set_value (self->layers, water_level_usual_capacity (&document->level));
  adw_combo_row_set_selected (self->rows, MIN (document->rows.count, n_choices - 1));
  adw_combo_row_set_selected (self->rule, document->level.rule);

  adw_preferences_group_set_title (self->bottle_group, title);
  gtk_spin_button_set_value (self->bottle_layers, document->level.bottles[bottle].capacity);
  gtk_switch_set_active (self->starts_row, starts_row (get_rows (model), bottle));
  gtk_widget_set_sensitive (GTK_WIDGET (self->starts_row), bottle > 0);

  gtk_widget_set_sensitive (self->colour_group, has_colour (model));
  if (has_colour (model) &&
      !g_str_equal (self->named.name, document->palette.swatches[model->brush].name))
    {
      self->named = document->palette.swatches[model->brush];
      gtk_editable_set_text (self->colour_name, self->named.name);
    }
  self->updating = FALSE;
}

/* @source is the control that the user changed. */
static void
on_setting (SolventWaterEditPanel *self, gpointer source)
{
  SolventWaterModel *model = self->model;
  WaterDocument *document;

  if (self->updating || model == NULL)
    return;

  document = model->document;
  if (source == self->bottles)
    {
      water_edit_set_n_bottles (document, gtk_spin_button_get_value_as_int (source));
      if (model->counts.total == 0)
        water_edit_stock_palette (document);
    }
  else if (source == self->layers)
    for (guint i = 0; i < document->level.n_bottles; i++)
      water_edit_set_capacity (document, i, gtk_spin_button_get_value_as_int (source));
  else if (source == self->bottle_layers)
    water_edit_set_capacity (document, model->cursor.bottle,
                             gtk_spin_button_get_value_as_int (source));
  else if (source == self->rows)
    document->rows =
        water_rows_even (document->level.n_bottles, adw_combo_row_get_selected (source));
  else if (source == self->rule)
    water_edit_set_rule (document, adw_combo_row_get_selected (source));
  else
    water_edit_toggle_row_break (document, get_rows (model), model->cursor.bottle);
  water_model_commit (model);
}

static void
on_property (SolventWaterEditPanel *self, GParamSpec *property, gpointer source)
{
  on_setting (self, source);
}

static void
on_rename (SolventWaterEditPanel *self)
{
  SolventWaterModel *model = self->model;
  g_autoptr (GError) error = NULL;

  if (water_palette_set_name (&model->document->palette, model->brush,
                              gtk_editable_get_text (self->colour_name), &error))
    water_model_commit (model);
  else
    solvent_toaster_show (GTK_WIDGET (self), error->message);
}

static void
on_colour_chosen (const GdkRGBA *colour, gpointer data)
{
  g_autoptr (SolventWaterEditPanel) self = data;
  SolventWaterModel *model = self->model;

  if (colour == NULL || gtk_widget_get_root (data) == NULL || !has_colour (model))
    return;
  model->document->palette.swatches[model->brush].rgb = lroundf (colour->red * 255) << 16 |
                                                        lroundf (colour->green * 255) << 8 |
                                                        lroundf (colour->blue * 255);
  water_model_commit (model);
}

static void
on_recolour (SolventWaterEditPanel *self)
{
  guint32 rgb = self->model->document->palette.swatches[self->model->brush].rgb;
  GdkRGBA initial = { (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0, 1 };

  solvent_choose_colour (GTK_WIDGET (self), _ ("Change Colour"), &initial, on_colour_chosen,
                         g_object_ref (self));
}

static void
on_remove (SolventWaterEditPanel *self)
{
  water_edit_remove_colour (self->model->document, self->model->brush);
  water_model_commit (self->model);
}

void
solvent_water_edit_panel_bind (SolventWaterEditPanel *self, SolventWaterModel *model)
{
  self->model = model;
  water_model_watch (model, G_CALLBACK (update), self);
}

static void
solvent_water_edit_panel_class_init (SolventWaterEditPanelClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/edit-panel.ui");
  gtk_widget_class_bind_template_child (class, SolventWaterEditPanel, bottles);
  gtk_widget_class_bind_template_child (class, SolventWaterEditPanel, layers);
  gtk_widget_class_bind_template_child (class, SolventWaterEditPanel, rows);
  gtk_widget_class_bind_template_child (class, SolventWaterEditPanel, rule);
  gtk_widget_class_bind_template_child (class, SolventWaterEditPanel, bottle_group);
  gtk_widget_class_bind_template_child (class, SolventWaterEditPanel, bottle_layers);
  gtk_widget_class_bind_template_child (class, SolventWaterEditPanel, starts_row);
  gtk_widget_class_bind_template_child (class, SolventWaterEditPanel, colour_group);
  gtk_widget_class_bind_template_child (class, SolventWaterEditPanel, colour_name);
  gtk_widget_class_bind_template_callback (class, on_setting);
  gtk_widget_class_bind_template_callback (class, on_property);
  gtk_widget_class_bind_template_callback (class, on_rename);
  gtk_widget_class_bind_template_callback (class, on_recolour);
  gtk_widget_class_bind_template_callback (class, on_remove);
}

static void
solvent_water_edit_panel_init (SolventWaterEditPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
