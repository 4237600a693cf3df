#include "ui/crucible/run-limits.h"

#include "ui/shell/page.h"

struct _CrucibleLimits
{
  AdwBin parent_instance;

  GtkToggleButton *standard;
  GtkToggleButton *ultra;
  GtkToggleButton *custom;
  GtkAdjustment *min_run;
  GtkAdjustment *max_run;

  CrucibleModel *model;
  CrucibleRuns shown;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (CrucibleLimits, crucible_limits, ADW_TYPE_BIN)

static void
show_runs (CrucibleLimits *self, CrucibleRuns runs)
{
  self->shown = runs;
  self->showing = TRUE;
  gtk_adjustment_set_value (self->min_run, runs.min);
  gtk_adjustment_set_value (self->max_run, runs.max);
  self->showing = FALSE;
}

static void
on_changed (CrucibleLimits *self)
{
  CrucibleRuns runs = crucible_model_get_state (self->model)->trip.runs;
  GtkToggleButton *by_part[] = { self->custom, self->standard, self->ultra };

  if (crucible_runs_equal (runs, self->shown))
    return;
  show_runs (self, runs);
  gtk_toggle_button_set_active (by_part[crucible_runs_part (runs)], TRUE);
}

static void
on_preset_toggled (CrucibleLimits *self, GtkToggleButton *button)
{
  CrucibleRuns runs = crucible_part_runs (button == self->standard ? 1 : 2);

  if (gtk_toggle_button_get_active (button) && !crucible_runs_equal (runs, self->shown))
    crucible_model_choose_runs (self->model, runs);
}

/* The limit that the user moves pushes the other along. Showing them first keeps Custom chosen
 * when they happen to match a preset. */
static void
on_spun (CrucibleLimits *self, GtkAdjustment *moved)
{
  CrucibleRuns runs = { (int) gtk_adjustment_get_value (self->min_run),
                        (int) gtk_adjustment_get_value (self->max_run) };

  if (self->showing)
    return;
  if (runs.min > runs.max)
    runs.min = runs.max = (int) gtk_adjustment_get_value (moved);
  show_runs (self, runs);
  crucible_model_choose_runs (self->model, runs);
}

void
crucible_limits_set_model (CrucibleLimits *self, CrucibleModel *model)
{
  self->model = g_object_ref (model);
  g_signal_connect_object (model, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

static void
crucible_limits_finalize (GObject *object)
{
  g_clear_object (&CRUCIBLE_LIMITS (object)->model);
  G_OBJECT_CLASS (crucible_limits_parent_class)->finalize (object);
}

static void
crucible_limits_class_init (CrucibleLimitsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = crucible_limits_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/crucible/run-limits.ui");
  gtk_widget_class_bind_template_child (widget_class, CrucibleLimits, standard);
  gtk_widget_class_bind_template_child (widget_class, CrucibleLimits, ultra);
  gtk_widget_class_bind_template_child (widget_class, CrucibleLimits, custom);
  gtk_widget_class_bind_template_child (widget_class, CrucibleLimits, min_run);
  gtk_widget_class_bind_template_child (widget_class, CrucibleLimits, max_run);
  gtk_widget_class_bind_template_callback (widget_class, on_preset_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_spun);
}

static void
crucible_limits_init (CrucibleLimits *self)
{
  self->showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  self->showing = FALSE;
}
