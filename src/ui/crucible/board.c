#include "ui/crucible/board.h"

#include "ui/crucible/view.h"
#include "ui/shell/old-actions.h"
#include "ui/shell/page.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/stepper.h"
#include "ui/widgets/theme.h"

#include <glib/gi18n.h>
#include <math.h>

#define ZOOM_STEP 1.5
#define SLOWEST_RATE 5.0
#define SECONDS_PER_ROUTE 15.0

struct _CrucibleBoard
{
  AdwBin parent_instance;

  CrucibleView *view;
  GtkDrawingArea *legend;
  GtkLabel *status;
  SolventStepper *stepper;
  GtkToggleButton *move;
  GtkToggleButton *paint;
  GtkDropDown *brush;

  CrucibleModel *model;
  guint step, steps;     /* as the stepper has them */
  gboolean stepped_last; /* so the status is of the step, not of a cell */
};

G_DEFINE_FINAL_TYPE (CrucibleBoard, crucible_board, ADW_TYPE_BIN)

GtkWidget *
crucible_board_get_view (CrucibleBoard *self)
{
  return GTK_WIDGET (self->view);
}

static char *
describe_cell (const CrucibleState *state, CruciblePoint cell)
{
  int loss = crucible_map_loss (state->document->map, cell);
  const CrucibleCosts *costs = state->survey->costs;

  if (costs == NULL)
    return g_strdup_printf (_ ("Cell %d,%d loses %d"), cell.x, cell.y, loss);
  if (crucible_costs_at (costs, cell) == CRUCIBLE_UNREACHED)
    return g_strdup_printf (_ ("Cell %d,%d loses %d; no route can stop here"), cell.x, cell.y,
                            loss);
  return g_strdup_printf (_ ("Cell %d,%d loses %d; least loss to reach it: %u"), cell.x, cell.y,
                          loss, crucible_costs_at (costs, cell));
}

static void
show_status (CrucibleBoard *self)
{
  const CrucibleState *state = crucible_model_get_state (self->model);
  g_autofree char *text = NULL;
  CruciblePoint cell;
  gboolean pointed = crucible_view_get_pointed (self->view, &cell);

  if (state->document == NULL)
    return;
  if (state->display.step > 0 && (self->stepped_last || !pointed))
    text = crucible_route_describe_step (state->survey->answers[0].route, state->display.step);
  else if (pointed)
    text = describe_cell (state, cell);
  else
    text = g_strdup_printf (_ ("%d by %d; drag the start or the goal to move it"),
                            state->document->map->width, state->document->map->height);

  if (gtk_widget_has_focus (GTK_WIDGET (self->view)) &&
      !g_str_equal (text, gtk_label_get_text (self->status)))
    solvent_announce (GTK_WIDGET (self), text);
  gtk_label_set_text (self->status, text);
}

static void
on_pointed (CrucibleBoard *self)
{
  self->stepped_last = FALSE;
  show_status (self);
}

static void
on_stepped (CrucibleBoard *self)
{
  self->step = solvent_stepper_get_position (self->stepper);
  crucible_model_set_step (self->model, self->step);
}

static void
on_changed (CrucibleBoard *self)
{
  const CrucibleState *state = crucible_model_get_state (self->model);
  const CrucibleRoute *route = state->survey->answers[0].route;
  guint steps = route != NULL && state->display.comparison == NULL ? route->moves : 0;

  if (steps != self->steps || state->display.step != self->step)
    {
      self->steps = steps;
      self->step = state->display.step;
      solvent_stepper_reset (self->stepper, self->step, steps);
      solvent_stepper_set_rate (self->stepper, fmax (SLOWEST_RATE, steps / SECONDS_PER_ROUTE));
    }
  gtk_widget_queue_draw (GTK_WIDGET (self->legend));
  show_status (self);
}

static void
on_step_chosen (CrucibleBoard *self)
{
  const CrucibleState *state = crucible_model_get_state (self->model);
  const CrucibleRoute *route = state->survey->answers[0].route;

  self->stepped_last = TRUE;
  if (route != NULL)
    crucible_view_reveal (self->view, crucible_route_cell (route, state->display.step));
}

/* The fault in a checked route may be far out of sight. */
static void
on_compared (CrucibleBoard *self)
{
  const CrucibleScene *scene = crucible_model_get_state (self->model)->display.comparison;

  if (scene != NULL && scene->fault > 0)
    crucible_view_reveal (
        self->view, crucible_route_cell (scene->rival, MIN (scene->fault, scene->rival->moves)));
}

static void
draw_legend (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CrucibleBoard *self = data;
  DrawTheme theme = solvent_theme_get ();
  CrucibleScene scene;

  if (crucible_model_get_state (self->model)->document == NULL)
    return;
  scene = crucible_model_get_scene (self->model);
  crucible_draw_legend (cr, &theme, &scene, width);
}

void
crucible_board_set_model (CrucibleBoard *self, CrucibleModel *model)
{
  self->model = g_object_ref (model);
  crucible_view_set_model (self->view, model);
  g_signal_connect_object (model, "stepped", G_CALLBACK (on_step_chosen), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "compared", G_CALLBACK (on_compared), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

static void
on_tool_changed (CrucibleBoard *self)
{
  crucible_view_set_brush (self->view, gtk_toggle_button_get_active (self->paint)
                                           ? (int) gtk_drop_down_get_selected (self->brush)
                                           : CRUCIBLE_NO_BRUSH);
}

static void
action_switch_tool (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CrucibleBoard *self = CRUCIBLE_BOARD (widget);

  gtk_toggle_button_set_active (
      gtk_toggle_button_get_active (self->move) ? self->paint : self->move, TRUE);
}

static void
action_zoom (GtkWidget *widget, const char *name, GVariant *parameter)
{
  crucible_view_zoom (CRUCIBLE_BOARD (widget)->view,
                      g_str_equal (name, "board.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP);
}

static void
action_fit (GtkWidget *widget, const char *name, GVariant *parameter)
{
  crucible_view_fit (CRUCIBLE_BOARD (widget)->view);
}

static void
action_step (GtkWidget *widget, const char *name, GVariant *parameter)
{
  solvent_stepper_step (CRUCIBLE_BOARD (widget)->stepper,
                        g_str_equal (name, "board.back") ? -1 : 1);
}

static void
action_play (GtkWidget *widget, const char *name, GVariant *parameter)
{
  solvent_stepper_toggle_play (CRUCIBLE_BOARD (widget)->stepper);
}

static void
action_costs (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CrucibleModel *model = CRUCIBLE_BOARD (widget)->model;

  crucible_model_set_show_costs (model, !crucible_model_get_state (model)->display.show_costs);
}

static void
crucible_board_finalize (GObject *object)
{
  g_clear_object (&CRUCIBLE_BOARD (object)->model);
  G_OBJECT_CLASS (crucible_board_parent_class)->finalize (object);
}

static void
crucible_board_class_init (CrucibleBoardClass *klass)
{
  static const OldAction actions[] = {
    { "board.zoom-in", action_zoom, "plus|equal|KP_Add" },
    { "board.zoom-out", action_zoom, "minus|KP_Subtract" },
    { "board.fit", action_fit, "f" },
    { "board.forward", action_step, "period|Page_Down" },
    { "board.back", action_step, "comma|Page_Up" },
    { "board.play", action_play, "space" },
    { "board.costs", action_costs, "o" },
    { "board.switch-tool", action_switch_tool, "p" },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = crucible_board_finalize;
  solvent_install_actions (widget_class, actions, G_N_ELEMENTS (actions));

  g_type_ensure (CRUCIBLE_TYPE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/crucible/board.ui");
  gtk_widget_class_bind_template_child (widget_class, CrucibleBoard, view);
  gtk_widget_class_bind_template_child (widget_class, CrucibleBoard, legend);
  gtk_widget_class_bind_template_child (widget_class, CrucibleBoard, status);
  gtk_widget_class_bind_template_child (widget_class, CrucibleBoard, stepper);
  gtk_widget_class_bind_template_child (widget_class, CrucibleBoard, move);
  gtk_widget_class_bind_template_child (widget_class, CrucibleBoard, paint);
  gtk_widget_class_bind_template_child (widget_class, CrucibleBoard, brush);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
  gtk_widget_class_bind_template_callback (widget_class, on_stepped);
  gtk_widget_class_bind_template_callback (widget_class, on_tool_changed);
}

static void
crucible_board_init (CrucibleBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_content_height (self->legend, CRUCIBLE_LEGEND_HEIGHT);
  gtk_drawing_area_set_draw_func (self->legend, draw_legend, self, NULL);
  solvent_theme_follow (GTK_WIDGET (self->legend));
}
