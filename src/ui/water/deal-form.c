#include "ui/water/deal-form.h"

#include "ui/shell/page.h"
#include "ui/water/guise-button.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/number-field.h"

#include <glib/gi18n.h>

#define RANDOM_SEEDS 1000000 /* short enough to pass on to a friend */

struct _WaterDealForm
{
  AdwBin parent_instance;

  GtkWidget *page;

  GtkSpinButton *colours;
  GtkSpinButton *layers;
  GtkSpinButton *empty;
  AdwComboRow *rule;
  AdwComboRow *difficulty;
  GtkSwitch *hidden;
  GtkGrid *gallery;
  GtkWidget *guises[WATER_N_GUISES];
  GtkEditable *seed;
  GtkWidget *deal;
};

G_DEFINE_FINAL_TYPE (WaterDealForm, water_deal_form, ADW_TYPE_BIN)

static gboolean
read_seed (WaterDealForm *self, guint64 *seed)
{
  return g_ascii_string_to_unsigned (gtk_editable_get_text (self->seed), 10, 0, G_MAXINT64, seed,
                                     NULL);
}

static void
on_seed (WaterDealForm *self)
{
  gboolean valid = read_seed (self, NULL);

  gtk_widget_set_sensitive (self->deal, valid);
  (valid ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (GTK_WIDGET (self->seed),
                                                                    "error");
}

static void
on_deal (WaterDealForm *self)
{
  guint guises = 0;
  guint64 seed;

  if (!read_seed (self, &seed))
    return;
  for (guint guise = 0; guise < WATER_N_GUISES; guise++)
    guises |= gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->guises[guise])) << guise;
  gtk_widget_activate_action (
      self->page, "water.start-deal-with", "((uuuuut)ub)", adw_combo_row_get_selected (self->rule),
      gtk_spin_button_get_value_as_int (self->colours),
      gtk_spin_button_get_value_as_int (self->layers),
      gtk_spin_button_get_value_as_int (self->empty), adw_combo_row_get_selected (self->difficulty),
      seed, guises, gtk_switch_get_active (self->hidden));
  solvent_dialog_close (GTK_WIDGET (self));
}

static void
set_up (GtkSpinButton *button, guint least, guint most, guint value)
{
  solvent_number_field_set_up (button);
  gtk_spin_button_set_range (button, least, most);
  gtk_spin_button_set_value (button, value);
}

void
water_deal_form_present (GtkWidget *page, const WaterRecipe *recipe)
{
  WaterDealForm *self = g_object_new (WATER_TYPE_DEAL_FORM, NULL);
  g_autofree char *seed = g_strdup_printf ("%d", g_random_int_range (1, RANDOM_SEEDS));

  self->page = page;
  set_up (self->colours, WATER_RECIPE_MIN_COLOURS, WATER_MAX_COLOURS, recipe->n_colours);
  set_up (self->layers, WATER_RECIPE_MIN_CAPACITY, WATER_MAX_LAYERS, recipe->capacity);
  set_up (self->empty, WATER_RECIPE_MIN_EMPTY, WATER_RECIPE_MAX_EMPTY, recipe->n_empty);
  adw_combo_row_set_selected (self->rule, recipe->rule);
  adw_combo_row_set_selected (self->difficulty, recipe->difficulty);
  gtk_switch_set_active (self->hidden, recipe->hidden);
  for (guint guise = 0; guise < WATER_N_GUISES; guise++)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->guises[guise]),
                                  recipe->guises >> guise & 1);
  gtk_editable_set_text (self->seed, seed);

  solvent_dialog_present (page, _ ("New Level"), GTK_WIDGET (self), 360, -1);
  gtk_widget_grab_focus (self->deal);
}

static void
water_deal_form_class_init (WaterDealFormClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/deal-form.ui");
  gtk_widget_class_bind_template_child (class, WaterDealForm, colours);
  gtk_widget_class_bind_template_child (class, WaterDealForm, layers);
  gtk_widget_class_bind_template_child (class, WaterDealForm, empty);
  gtk_widget_class_bind_template_child (class, WaterDealForm, rule);
  gtk_widget_class_bind_template_child (class, WaterDealForm, difficulty);
  gtk_widget_class_bind_template_child (class, WaterDealForm, hidden);
  gtk_widget_class_bind_template_child (class, WaterDealForm, gallery);
  gtk_widget_class_bind_template_child (class, WaterDealForm, seed);
  gtk_widget_class_bind_template_child (class, WaterDealForm, deal);
  gtk_widget_class_bind_template_callback (class, on_seed);
  gtk_widget_class_bind_template_callback (class, on_deal);
}

static void
water_deal_form_init (WaterDealForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  water_guise_button_add_all (self->gallery, GTK_TYPE_TOGGLE_BUTTON, self->guises);
}
