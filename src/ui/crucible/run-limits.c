#include "ui/crucible/run-limits.h"

#include "core/crucible/page/state.h"
#include "ui/shell/page/watch.h"

struct _CrucibleRunLimits
{
  AdwBin parent_instance;

  GtkToggleButton *standard;
  GtkToggleButton *ultra;
  GtkToggleButton *custom;
  GtkAdjustment *min_run;
  GtkAdjustment *max_run;

  const CrucibleState *state;
  CrucibleRuns shown;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (CrucibleRunLimits, crucible_run_limits, ADW_TYPE_BIN)

static void
show_runs (CrucibleRunLimits *self, CrucibleRuns runs)
{
  self->shown = runs;
  self->showing = TRUE;
  gtk_adjustment_set_value (self->min_run, runs.min);
  gtk_adjustment_set_value (self->max_run, runs.max);
  self->showing = FALSE;
}

static void
on_changed (CrucibleRunLimits *self, SolventChanges changes)
{
  CrucibleRuns runs = crucible_state_get_trip (self->state).runs;
  GtkToggleButton *by_part[] = { self->custom, self->standard, self->ultra };

  if (crucible_runs_equal (runs, self->shown))
    return;
  show_runs (self, runs);
  gtk_toggle_button_set_active (by_part[crucible_runs_part (runs)], TRUE);
}

static void
choose (CrucibleRunLimits *self, CrucibleRuns runs)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "crucible.choose-runs", "(ii)", runs.min,
                              runs.max);
}

static void
on_preset_toggled (CrucibleRunLimits *self, GtkToggleButton *button)
{
  CrucibleRuns runs = crucible_runs_for_part (button == self->standard ? 1 : 2);

  if (gtk_toggle_button_get_active (button) && !crucible_runs_equal (runs, self->shown))
    choose (self, runs);
}

/* The limit that the user moves pushes the other along. Showing them first keeps Custom chosen
 * when they happen to match a preset. */
static void
on_spun (CrucibleRunLimits *self, GtkAdjustment *moved)
{
  CrucibleRuns runs = { (int) gtk_adjustment_get_value (self->min_run),
                        (int) gtk_adjustment_get_value (self->max_run) };

  if (self->showing)
    return;
  if (runs.min > runs.max)
    runs.min = runs.max = (int) gtk_adjustment_get_value (moved);
  show_runs (self, runs);
  choose (self, runs);
}

static void
crucible_run_limits_class_init (CrucibleRunLimitsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/crucible/run-limits.ui");
  gtk_widget_class_bind_template_child (widget_class, CrucibleRunLimits, standard);
  gtk_widget_class_bind_template_child (widget_class, CrucibleRunLimits, ultra);
  gtk_widget_class_bind_template_child (widget_class, CrucibleRunLimits, custom);
  gtk_widget_class_bind_template_child (widget_class, CrucibleRunLimits, min_run);
  gtk_widget_class_bind_template_child (widget_class, CrucibleRunLimits, max_run);
  gtk_widget_class_bind_template_callback (widget_class, on_preset_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_spun);
}

static void
crucible_run_limits_init (CrucibleRunLimits *self)
{
  self->showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  self->showing = FALSE;
  SOLVENT_WATCH (self, on_changed);
}
