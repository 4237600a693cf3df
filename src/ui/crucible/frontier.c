#include "ui/crucible/frontier.h"

#include "core/crucible/page/state.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/stepper.h"

#include <glib/gi18n.h>
#include <math.h>

#define SECONDS_TO_SPREAD 8.0

struct _CrucibleFrontier
{
  AdwBin parent_instance;

  SolventStepper *stepper;
  GtkLabel *reach;

  const CrucibleState *state;
  guint last; /* the stepper's last position, which stands for a finished search */
};

G_DEFINE_FINAL_TYPE (CrucibleFrontier, crucible_frontier, ADW_TYPE_BIN)

static void
on_moved (CrucibleFrontier *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "crucible.frontier", "u",
                              solvent_stepper_get_position (self->stepper));
}

static void
on_changed (CrucibleFrontier *self, SolventChanges changes)
{
  const CrucibleSolutions *solutions = crucible_state_get_solutions (self->state);
  guint last = solutions->costs != NULL ? solutions->highest_cost + 1 : 0;
  guint cost = MIN (crucible_state_get_display (self->state)->frontier, last);
  g_autofree char *text = g_strdup_printf (_ ("Cells reached with a loss of up to %u"), cost);

  gtk_label_set_label (self->reach,
                       cost < last ? text : _ ("Play to watch it spread from the start"));
  if (last == self->last && cost == solvent_stepper_get_position (self->stepper))
    return;
  self->last = last;
  solvent_stepper_reset (self->stepper, cost, last);
  solvent_stepper_set_rate (self->stepper, fmax (2, last / SECONDS_TO_SPREAD));
}

static void
crucible_frontier_class_init (CrucibleFrontierClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/crucible/frontier.ui");
  gtk_widget_class_bind_template_child (widget_class, CrucibleFrontier, stepper);
  gtk_widget_class_bind_template_child (widget_class, CrucibleFrontier, reach);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
}

static void
crucible_frontier_init (CrucibleFrontier *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  SOLVENT_WATCH (self, on_changed);
}
