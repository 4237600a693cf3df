#include "ui/water/panels/step-bar.h"

#include "core/water/page/state.h"
#include "core/water/page/summary.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/stepper.h"

#include <glib/gi18n.h>

struct _WaterStepBar
{
  GtkBox parent_instance;

  SolventStepper *stepper;
  GtkWidget *count, *remark, *list, *progress;

  const WaterState *state;
  guint n_steps; /* that the stepper has */
};

G_DEFINE_FINAL_TYPE (WaterStepBar, water_step_bar, GTK_TYPE_BOX)

static void
update (WaterStepBar *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  gboolean following = scene->document->mode == WATER_MODE_FOLLOW;
  WaterSummaryProgress progress = water_summary_get_progress (scene);
  g_autofree char *count = water_summary_count_steps (scene);
  g_autofree char *remark = water_summary_remark (scene);
  g_autofree char *moves = progress.n_steps > 0 && !progress.is_rough
                               ? g_strdup_printf (_ ("Moves: %u"), progress.n_steps)
                               : g_strdup (_ ("Moves"));

  gtk_widget_set_visible (GTK_WIDGET (self), scene->document->mode != WATER_MODE_EDIT &&
                                                 !scene->lost && !water_scene_can_go_back (scene));
  gtk_widget_set_visible (GTK_WIDGET (self->stepper), following);
  gtk_widget_set_visible (self->count, following);
  gtk_widget_set_visible (self->list, following);
  gtk_widget_set_visible (self->progress, following);

  gtk_label_set_text (GTK_LABEL (self->count), count);
  gtk_label_set_text (GTK_LABEL (self->remark), remark);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress), progress.fraction);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL, moves,
                                  -1);
  if (solvent_stepper_get_position (self->stepper) != scene->n_made ||
      self->n_steps != scene->n_steps || (changes & WATER_CHANGED_MOVES))
    solvent_stepper_reset (self->stepper, scene->n_made, scene->n_steps);
  self->n_steps = scene->n_steps;
}

void
water_step_bar_toggle_play (WaterStepBar *self)
{
  solvent_stepper_toggle_play (self->stepper);
}

void
water_step_bar_toggle_list (WaterStepBar *self)
{
  GtkToggleButton *list = GTK_TOGGLE_BUTTON (self->list);

  gtk_toggle_button_set_active (list, !gtk_toggle_button_get_active (list));
}

static void
apply_pace (SolventStepper *stepper)
{
  solvent_stepper_set_rate (
      stepper, 1.0 / g_settings_get_uint (solvent_settings_get (), "water-step-seconds"));
}

static void
on_stepped (WaterStepBar *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "water.step", "u",
                              solvent_stepper_get_position (self->stepper));
}

static void
water_step_bar_class_init (WaterStepBarClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SOLVENT_TYPE_STEPPER);
  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/step-bar.ui");
  gtk_widget_class_bind_template_child (class, WaterStepBar, stepper);
  gtk_widget_class_bind_template_child (class, WaterStepBar, count);
  gtk_widget_class_bind_template_child (class, WaterStepBar, remark);
  gtk_widget_class_bind_template_child (class, WaterStepBar, list);
  gtk_widget_class_bind_template_child (class, WaterStepBar, progress);
  gtk_widget_class_bind_template_callback (class, on_stepped);
}

static void
water_step_bar_init (WaterStepBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  solvent_stepper_hide_slider (self->stepper);
  g_settings_bind (solvent_settings_get (), WATER_STEP_BAR_LIST_KEY, self->list, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (solvent_settings_get (), "changed::water-step-seconds",
                           G_CALLBACK (apply_pace), self->stepper, G_CONNECT_SWAPPED);
  apply_pace (self->stepper);
  SOLVENT_WATCH (self, update);
}
