#include "ui/water/deal-form.h"

#include "ui/shell/page.h"
#include "ui/widgets/compat.h"

#include <glib/gi18n.h>

#define RANDOM_SEEDS 1000000 /* short enough to pass on to a friend */

struct _SolventWaterDealForm
{
  AdwBin parent_instance;

  WaterRecipe *recipe;
  SolventJob *job;

  GtkSpinButton *colours;
  GtkSpinButton *layers;
  GtkSpinButton *empty;
  AdwComboRow *rule;
  AdwComboRow *difficulty;
  GtkEditable *seed;
  GtkWidget *deal;
};

G_DEFINE_FINAL_TYPE (SolventWaterDealForm, solvent_water_deal_form, ADW_TYPE_BIN)

static gboolean
read_seed (SolventWaterDealForm *self, guint64 *seed)
{
  return g_ascii_string_to_unsigned (gtk_editable_get_text (self->seed), 10, 0, G_MAXINT64, seed,
                                     NULL);
}

static void
on_seed (SolventWaterDealForm *self)
{
  gboolean valid = read_seed (self, NULL);

  gtk_widget_set_sensitive (self->deal, valid);
  (valid ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (GTK_WIDGET (self->seed),
                                                                    "error");
}

static void
on_deal (SolventWaterDealForm *self)
{
  WaterRecipe recipe = {
    .rule = adw_combo_row_get_selected (self->rule),
    .n_colours = gtk_spin_button_get_value_as_int (self->colours),
    .capacity = gtk_spin_button_get_value_as_int (self->layers),
    .n_empty = gtk_spin_button_get_value_as_int (self->empty),
    .difficulty = adw_combo_row_get_selected (self->difficulty),
  };

  if (!read_seed (self, &recipe.seed))
    return;
  *self->recipe = recipe;
  solvent_job_start (self->job, g_memdup2 (&recipe, sizeof recipe));
  solvent_close_dialog (GTK_WIDGET (self));
}

static void
set_up (GtkSpinButton *button, guint least, guint most, guint value)
{
  gtk_spin_button_set_range (button, least, most);
  gtk_spin_button_set_value (button, value);
}

void
solvent_water_deal_form_present (GtkWidget *page, WaterRecipe *recipe, SolventJob *job)
{
  SolventWaterDealForm *self = g_object_new (SOLVENT_TYPE_WATER_DEAL_FORM, NULL);
  g_autofree char *seed = g_strdup_printf ("%d", g_random_int_range (1, RANDOM_SEEDS));

  self->recipe = recipe;
  self->job = job;
  set_up (self->colours, WATER_RECIPE_MIN_COLOURS, WATER_MAX_COLOURS, recipe->n_colours);
  set_up (self->layers, WATER_RECIPE_MIN_CAPACITY, WATER_MAX_LAYERS, recipe->capacity);
  set_up (self->empty, WATER_RECIPE_MIN_EMPTY, WATER_RECIPE_MAX_EMPTY, recipe->n_empty);
  adw_combo_row_set_selected (self->rule, recipe->rule);
  adw_combo_row_set_selected (self->difficulty, recipe->difficulty);
  gtk_editable_set_text (self->seed, seed);

  solvent_present_dialog (page, _ ("New Level"), GTK_WIDGET (self), 360, -1);
  gtk_widget_grab_focus (self->deal);
}

static void
solvent_water_deal_form_class_init (SolventWaterDealFormClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/deal-form.ui");
  gtk_widget_class_bind_template_child (class, SolventWaterDealForm, colours);
  gtk_widget_class_bind_template_child (class, SolventWaterDealForm, layers);
  gtk_widget_class_bind_template_child (class, SolventWaterDealForm, empty);
  gtk_widget_class_bind_template_child (class, SolventWaterDealForm, rule);
  gtk_widget_class_bind_template_child (class, SolventWaterDealForm, difficulty);
  gtk_widget_class_bind_template_child (class, SolventWaterDealForm, seed);
  gtk_widget_class_bind_template_child (class, SolventWaterDealForm, deal);
  gtk_widget_class_bind_template_callback (class, on_seed);
  gtk_widget_class_bind_template_callback (class, on_deal);
}

static void
solvent_water_deal_form_init (SolventWaterDealForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
