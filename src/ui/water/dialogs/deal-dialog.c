#include "ui/water/dialogs/deal-dialog.h"

#include "ui/shell/page/page.h"
#include "ui/water/common/obstacle-button.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/number-field.h"

#include <glib/gi18n.h>

#define RANDOM_SEEDS 1000000 /* short enough to pass on to a friend */

struct _WaterDealDialog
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
  GtkWidget *appearances[WATER_N_APPEARANCES];
  GtkEditable *seed;
  GtkWidget *deal;
};

G_DEFINE_FINAL_TYPE (WaterDealDialog, water_deal_dialog, ADW_TYPE_BIN)

static gboolean
read_seed (WaterDealDialog *self, guint64 *seed)
{
  return g_ascii_string_to_unsigned (gtk_editable_get_text (self->seed), 10, 0, G_MAXINT64, seed,
                                     NULL);
}

static void
on_seed (WaterDealDialog *self)
{
  gboolean valid = read_seed (self, NULL);

  gtk_widget_set_sensitive (self->deal, valid);
  (valid ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (GTK_WIDGET (self->seed),
                                                                    "error");
}

static void
on_deal (WaterDealDialog *self)
{
  guint appearances = 0;
  guint64 seed;

  if (!read_seed (self, &seed))
    return;
  for (guint appearance = 0; appearance < WATER_N_APPEARANCES; appearance++)
    appearances |= gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->appearances[appearance]))
                   << appearance;
  gtk_widget_activate_action (
      self->page, "water.start-deal", "(uuuuutub)", adw_combo_row_get_selected (self->rule),
      gtk_spin_button_get_value_as_int (self->colours),
      gtk_spin_button_get_value_as_int (self->layers),
      gtk_spin_button_get_value_as_int (self->empty), adw_combo_row_get_selected (self->difficulty),
      seed, appearances, gtk_switch_get_active (self->hidden));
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
water_deal_dialog_present (GtkWidget *page, const WaterRecipe *recipe)
{
  WaterDealDialog *self = g_object_new (WATER_TYPE_DEAL_DIALOG, NULL);
  g_autofree char *seed = g_strdup_printf ("%d", g_random_int_range (1, RANDOM_SEEDS));

  self->page = page;
  set_up (self->colours, WATER_RECIPE_MIN_COLOURS, WATER_MAX_COLOURS, recipe->n_colours);
  set_up (self->layers, WATER_RECIPE_MIN_CAPACITY, WATER_MAX_LAYERS, recipe->capacity);
  set_up (self->empty, WATER_RECIPE_MIN_EMPTY, WATER_RECIPE_MAX_EMPTY, recipe->n_empty);
  adw_combo_row_set_selected (self->rule, recipe->rule);
  adw_combo_row_set_selected (self->difficulty, recipe->difficulty);
  gtk_switch_set_active (self->hidden, recipe->hidden);
  for (guint appearance = 0; appearance < WATER_N_APPEARANCES; appearance++)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->appearances[appearance]),
                                  recipe->appearances >> appearance & 1);
  gtk_editable_set_text (self->seed, seed);

  solvent_dialog_present (page, _ ("New Level"), GTK_WIDGET (self), 360, -1);
  gtk_widget_grab_focus (self->deal);
}

static void
water_deal_dialog_class_init (WaterDealDialogClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/deal-dialog.ui");
  gtk_widget_class_bind_template_child (class, WaterDealDialog, colours);
  gtk_widget_class_bind_template_child (class, WaterDealDialog, layers);
  gtk_widget_class_bind_template_child (class, WaterDealDialog, empty);
  gtk_widget_class_bind_template_child (class, WaterDealDialog, rule);
  gtk_widget_class_bind_template_child (class, WaterDealDialog, difficulty);
  gtk_widget_class_bind_template_child (class, WaterDealDialog, hidden);
  gtk_widget_class_bind_template_child (class, WaterDealDialog, gallery);
  gtk_widget_class_bind_template_child (class, WaterDealDialog, seed);
  gtk_widget_class_bind_template_child (class, WaterDealDialog, deal);
  gtk_widget_class_bind_template_callback (class, on_seed);
  gtk_widget_class_bind_template_callback (class, on_deal);
}

static void
water_deal_dialog_init (WaterDealDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  water_obstacle_button_add_all (self->gallery, GTK_TYPE_TOGGLE_BUTTON, self->appearances);
}
