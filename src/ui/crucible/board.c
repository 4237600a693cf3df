#include "ui/crucible/board.h"

#include "core/crucible/page/state.h"
#include "draw/crucible/legend.h"
#include "ui/crucible/drawing.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/stepper.h"
#include "ui/widgets/theme.h"

#include <glib/gi18n.h>
#include <math.h>

#define SLOWEST_RATE 5.0
#define SECONDS_PER_ROUTE 15.0

struct _CrucibleBoard
{
  AdwBin parent_instance;

  CrucibleView *view;
  GtkDrawingArea *legend;
  GtkLabel *status;
  SolventStepper *stepper;
  GtkDropDown *brush;

  const CrucibleState *state;
  guint steps; /* as the stepper has them */
};

G_DEFINE_FINAL_TYPE (CrucibleBoard, crucible_board, ADW_TYPE_BIN)

CrucibleView *
crucible_board_get_view (CrucibleBoard *self)
{
  return self->view;
}

void
crucible_board_toggle_play (CrucibleBoard *self)
{
  solvent_stepper_toggle_play (self->stepper);
}

static char *
describe_cell (const CrucibleState *state, CruciblePoint cell)
{
  int loss = crucible_map_loss (crucible_state_get_document (state)->map, cell);
  const CrucibleCosts *costs = crucible_state_get_solutions (state)->costs;

  if (costs == NULL)
    return g_strdup_printf (_ ("Cell %d,%d loses %d"), cell.x, cell.y, loss);
  if (crucible_costs_at (costs, cell) == CRUCIBLE_UNREACHED)
    return g_strdup_printf (_ ("Cell %d,%d loses %d; no route can stop here"), cell.x, cell.y,
                            loss);
  return g_strdup_printf (_ ("Cell %d,%d loses %d; least loss to reach it: %u"), cell.x, cell.y,
                          loss, crucible_costs_at (costs, cell));
}

static char *
describe_status (const CrucibleState *state)
{
  const CrucibleStateDisplay *display = crucible_state_get_display (state);
  const CrucibleMap *map = crucible_state_get_document (state)->map;
  gboolean pointed = display->hovering || display->cursor_shown;

  if (crucible_state_get_step (state) > 0 && (display->stepped_last || !pointed))
    return crucible_route_describe_step (crucible_state_get_walk (state),
                                         crucible_state_get_step (state));
  if (pointed)
    return describe_cell (state, display->hovering ? display->hovered : display->cursor);
  return g_strdup_printf (display->painting ? _ ("%d by %d; drag to paint")
                                            : _ ("%d by %d; drag the start or the goal"),
                          map->width, map->height);
}

static void
show_status (CrucibleBoard *self)
{
  g_autofree char *text = describe_status (self->state);

  if (gtk_widget_has_focus (GTK_WIDGET (self->view)) &&
      !g_str_equal (text, gtk_label_get_text (self->status)))
    solvent_compat_announce (GTK_WIDGET (self), text);
  gtk_label_set_text (self->status, text);
}

/* A stepper that agrees with the state is left alone, so that it goes on playing. */
static void
show_step (CrucibleBoard *self)
{
  guint steps = crucible_state_count_steps (self->state);
  guint step = MIN (crucible_state_get_step (self->state), steps);

  if (steps == self->steps && step == solvent_stepper_get_position (self->stepper))
    return;
  self->steps = steps;
  solvent_stepper_reset (self->stepper, step, steps);
  solvent_stepper_set_rate (self->stepper, fmax (SLOWEST_RATE, steps / SECONDS_PER_ROUTE));
}

static void
on_changed (CrucibleBoard *self, SolventChanges changes)
{
  const CrucibleStateDisplay *display = crucible_state_get_display (self->state);

  gtk_widget_set_visible (GTK_WIDGET (self->brush), display->painting);
  gtk_drop_down_set_selected (self->brush, display->brush);
  gtk_widget_queue_draw (GTK_WIDGET (self->legend));
  show_step (self);
  show_status (self);
}

static void
draw_legend (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer board)
{
  DrawCrucibleScene scene = crucible_drawing_get_scene (CRUCIBLE_BOARD (board)->state);
  DrawTheme theme = solvent_theme_get ();

  draw_crucible_legend (cr, &theme, &scene, width);
}

static void
on_stepped (CrucibleBoard *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "board.go-to-step", "x",
                              (gint64) solvent_stepper_get_position (self->stepper));
}

static void
on_brush_chosen (GtkDropDown *brush)
{
  gtk_widget_activate_action (GTK_WIDGET (brush), "board.brush", "i",
                              (int) gtk_drop_down_get_selected (brush));
}

static void
crucible_board_class_init (CrucibleBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CRUCIBLE_TYPE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/crucible/board.ui");
  gtk_widget_class_bind_template_child (widget_class, CrucibleBoard, view);
  gtk_widget_class_bind_template_child (widget_class, CrucibleBoard, legend);
  gtk_widget_class_bind_template_child (widget_class, CrucibleBoard, status);
  gtk_widget_class_bind_template_child (widget_class, CrucibleBoard, stepper);
  gtk_widget_class_bind_template_child (widget_class, CrucibleBoard, brush);
  gtk_widget_class_bind_template_callback (widget_class, on_stepped);
  gtk_widget_class_bind_template_callback (widget_class, on_brush_chosen);
}

static void
crucible_board_init (CrucibleBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_content_height (self->legend, DRAW_CRUCIBLE_LEGEND_HEIGHT);
  gtk_drawing_area_set_draw_func (self->legend, draw_legend, self, NULL);
  solvent_theme_follow (GTK_WIDGET (self->legend));
  SOLVENT_WATCH (self, on_changed);
}
