#include "ui/crucible/frontier.h"

#include "ui/shell/page.h"
#include "ui/widgets/stepper.h"

#include <glib/gi18n.h>
#include <math.h>

#define SECONDS_TO_SPREAD 8.0

struct _CrucibleFrontier
{
  AdwBin parent_instance;

  GtkSwitch *overlay;
  SolventStepper *stepper;
  GtkLabel *reach;

  CrucibleModel *model;
  guint last; /* the stepper's, at which the search is over */
};

G_DEFINE_FINAL_TYPE (CrucibleFrontier, crucible_frontier, ADW_TYPE_BIN)

static void
apply_frontier (CrucibleFrontier *self)
{
  guint cost = solvent_stepper_get_position (self->stepper);
  gboolean spreading = cost < self->last;
  g_autofree char *text = g_strdup_printf (_ ("Cells reached with a loss of up to %u"), cost);

  gtk_label_set_text (self->reach, spreading ? text : _ ("Play to watch it spread from the start"));
  crucible_model_set_frontier (self->model, spreading && gtk_widget_get_mapped (GTK_WIDGET (self)),
                               cost);
}

static void
on_changed (CrucibleFrontier *self)
{
  const CrucibleState *state = crucible_model_get_state (self->model);
  guint last = state->survey->costs != NULL ? state->survey->highest_cost + 1 : 0;
  guint position = solvent_stepper_get_position (self->stepper);

  gtk_switch_set_active (self->overlay, state->display.show_costs);
  if (last == self->last)
    return;
  solvent_stepper_reset (self->stepper, position < self->last ? position : last, last);
  solvent_stepper_set_rate (self->stepper, fmax (2, last / SECONDS_TO_SPREAD));
  self->last = last;
  apply_frontier (self);
}

static void
on_overlay_switched (CrucibleFrontier *self)
{
  crucible_model_set_show_costs (self->model, gtk_switch_get_active (self->overlay));
}

void
crucible_frontier_set_model (CrucibleFrontier *self, CrucibleModel *model)
{
  self->model = g_object_ref (model);
  g_signal_connect_object (model, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  apply_frontier (self);
}

static void
crucible_frontier_finalize (GObject *object)
{
  g_clear_object (&CRUCIBLE_FRONTIER (object)->model);
  G_OBJECT_CLASS (crucible_frontier_parent_class)->finalize (object);
}

static void
crucible_frontier_class_init (CrucibleFrontierClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = crucible_frontier_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/crucible/frontier.ui");
  gtk_widget_class_bind_template_child (widget_class, CrucibleFrontier, overlay);
  gtk_widget_class_bind_template_child (widget_class, CrucibleFrontier, stepper);
  gtk_widget_class_bind_template_child (widget_class, CrucibleFrontier, reach);
  gtk_widget_class_bind_template_callback (widget_class, apply_frontier);
  gtk_widget_class_bind_template_callback (widget_class, on_overlay_switched);
}

static void
crucible_frontier_init (CrucibleFrontier *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
