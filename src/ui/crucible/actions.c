#include "ui/crucible/actions.h"

#include "core/crucible/diagnosis/test-suite.h"
#include "core/crucible/text/map-text.h"
#include "ui/crucible/board.h"
#include "ui/crucible/new-map.h"
#include "ui/crucible/view.h"
#include "ui/shell/storage/replace.h"
#include "ui/widgets/tester.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

#define LONG_STRIDE 10
#define ZOOM_STEP 1.5

/* A direction is a CrucibleDirection, an end is a CrucibleDragKind, and a point is (x, y). */

static CrucibleDirection
direction_in (GVariant *parameter)
{
  return (guint) g_variant_get_int32 (parameter) % CRUCIBLE_DIRECTIONS;
}

static CruciblePoint
point_in (GVariant *parameter)
{
  CruciblePoint point;

  g_variant_get (parameter, "(ii)", &point.x, &point.y);
  return point;
}

static SolventChanges
move (gpointer state, GVariant *direction)
{
  return crucible_state_move_cursor (state, direction_in (direction), 1);
}

static SolventChanges
stride (gpointer state, GVariant *direction)
{
  return crucible_state_move_cursor (state, direction_in (direction), LONG_STRIDE);
}

static SolventChanges
set_loss (gpointer state, GVariant *loss)
{
  return crucible_state_set_loss (state, g_variant_get_int32 (loss));
}

static SolventChanges
put_end (gpointer state, GVariant *end)
{
  return crucible_state_put_end (state, g_variant_get_int32 (end));
}

static SolventChanges
reset_ends (gpointer state, GVariant *parameter)
{
  return crucible_state_reset_ends (state);
}

static SolventChanges
hover (gpointer state, GVariant *point)
{
  return crucible_state_hover (state, point_in (point));
}

static SolventChanges
click (gpointer state, GVariant *point)
{
  return crucible_state_click (state, point_in (point));
}

static SolventChanges
begin_drag (gpointer state, GVariant *parameter)
{
  CruciblePoint point;
  int kind;

  g_variant_get (parameter, "(iii)", &kind, &point.x, &point.y);
  return crucible_state_begin_drag (state, kind, point);
}

static SolventChanges
drag_to (gpointer state, GVariant *point)
{
  return crucible_state_drag_to (state, point_in (point));
}

static SolventChanges
end_drag (gpointer state, GVariant *parameter)
{
  return crucible_state_end_drag (state);
}

static SolventChanges
switch_tool (gpointer state, GVariant *parameter)
{
  return crucible_state_set_painting (state, !crucible_state_get_display (state)->painting);
}

static SolventChanges
set_brush (gpointer state, GVariant *loss)
{
  return crucible_state_set_brush (state, g_variant_get_int32 (loss));
}

static SolventChanges
go_to_step (gpointer state, GVariant *step)
{
  return crucible_state_set_step (state, g_variant_get_uint32 (step));
}

static SolventChanges
step_back (gpointer state, GVariant *parameter)
{
  return crucible_state_set_step (state, (gint64) crucible_state_get_step (state) - 1);
}

static SolventChanges
step_forward (gpointer state, GVariant *parameter)
{
  return crucible_state_set_step (state, (gint64) crucible_state_get_step (state) + 1);
}

static SolventChanges
toggle_costs (gpointer state, GVariant *parameter)
{
  return crucible_state_toggle_costs (state);
}

static SolventChanges
set_frontier (gpointer state, GVariant *cost)
{
  return crucible_state_set_frontier (state, g_variant_get_uint32 (cost));
}

static SolventChanges
choose_runs (gpointer state, GVariant *parameter)
{
  CrucibleRuns runs;

  g_variant_get (parameter, "(ii)", &runs.min, &runs.max);
  return crucible_state_choose_runs (state, runs);
}

static SolventChanges
solve_again (gpointer state, GVariant *parameter)
{
  return crucible_state_solve_again (state);
}

static SolventChanges
show_tab (gpointer state, GVariant *tab)
{
  return crucible_state_show_tab (state, g_variant_get_uint32 (tab));
}

static SolventChanges
ask_route (gpointer state, GVariant *text)
{
  return crucible_state_ask (state, CRUCIBLE_QUESTION_CHECK, g_variant_get_string (text, NULL));
}

static SolventChanges
ask_number (gpointer state, GVariant *text)
{
  return crucible_state_ask (state, CRUCIBLE_QUESTION_EXPLAIN, g_variant_get_string (text, NULL));
}

static SolventChanges
choose_finding (gpointer state, GVariant *line)
{
  return crucible_state_choose_finding (state, g_variant_get_int32 (line));
}

static SolventChanges
swap_axes (gpointer state, GVariant *parameter)
{
  return crucible_state_swap_axes (state);
}

/* What follows is done by a widget, which has that @id in the page's template. */
static gpointer
part_of (GtkWidget *page, const char *id)
{
  return gtk_widget_get_template_child (page, G_OBJECT_TYPE (page), id);
}

static CrucibleView *
view_of (GtkWidget *page)
{
  return crucible_board_get_view (part_of (page, "board"));
}

static SolventModel *
model_of (GtkWidget *page)
{
  return solvent_page_get_model (SOLVENT_PAGE (page));
}

static gpointer
state_of (GtkWidget *page)
{
  return SOLVENT_MODEL_GET_CLASS (model_of (page))->get_state (model_of (page));
}

/* The cursor may be there already, and the view elsewhere. */
static void
go_to_end (GtkWidget *page, GVariant *end)
{
  solvent_model_announce (model_of (page),
                          crucible_state_go_to_end (state_of (page), g_variant_get_int32 (end)));
  crucible_view_reveal_cursor (view_of (page));
}

static void
zoom_in (GtkWidget *page, GVariant *parameter)
{
  crucible_view_zoom (view_of (page), ZOOM_STEP);
}

static void
zoom_out (GtkWidget *page, GVariant *parameter)
{
  crucible_view_zoom (view_of (page), 1 / ZOOM_STEP);
}

static void
fit (GtkWidget *page, GVariant *parameter)
{
  crucible_view_fit (view_of (page));
}

static void
pan (GtkWidget *page, GVariant *direction)
{
  crucible_view_pan (view_of (page), direction_in (direction));
}

static void
play (GtkWidget *page, GVariant *parameter)
{
  crucible_board_toggle_play (part_of (page, "board"));
}

static void
check (GtkWidget *page, GVariant *parameter)
{
  gtk_widget_activate_action (page, "crucible.show-tab", "u", CRUCIBLE_STATE_TAB_CHECK);
  gtk_widget_grab_focus (part_of (page, "checker"));
}

static void
explain (GtkWidget *page, GVariant *parameter)
{
  gtk_widget_activate_action (page, "crucible.show-tab", "u", CRUCIBLE_STATE_TAB_EXPLAIN);
  gtk_widget_grab_focus (part_of (page, "explainer"));
}

static void
open_test_case (GtkWidget *page, const SolventTestCase *test_case)
{
  solvent_replace_with_new (SOLVENT_PAGE (page),
                            crucible_document_new (crucible_map_ref (test_case->content)),
                            _ ("Failing Map"));
}

static void
test (GtkWidget *page, GVariant *parameter)
{
  solvent_tester_present (page, &crucible_test_suite, NULL, open_test_case);
}

static void
copy_route (GtkWidget *page, GVariant *parameter)
{
  g_autofree char *text =
      crucible_route_to_text (crucible_state_get_survey (state_of (page))->answers[0].route);

  solvent_toaster_copy (page, text);
}

static void
copy_map (GtkWidget *page, GVariant *parameter)
{
  g_autofree char *text =
      crucible_map_text_write (crucible_state_get_document (state_of (page))->map);

  solvent_toaster_copy (page, text);
}

static void
new_map (GtkWidget *page, GVariant *parameter)
{
  crucible_new_map_present (SOLVENT_PAGE (page));
}

static gboolean
has_route (gconstpointer state)
{
  return crucible_state_get_survey (state)->answers[0].route != NULL;
}

static gboolean
has_failed (gconstpointer state)
{
  return crucible_state_get_failure (state) != NULL;
}

static GVariant *
shows_costs (gconstpointer state)
{
  return g_variant_new_boolean (crucible_state_get_display (state)->show_costs);
}

#define ON_BOARD .scope = SOLVENT_KEYS_ON_BOARD

const SolventAction crucible_actions[] = {
  { "view.move", NULL, N_ ("Move the cursor"), move, .parameter_type = "i" },
  { "view.move(2)", "Left", ON_BOARD },
  { "view.move(0)", "Right", ON_BOARD },
  { "view.move(3)", "Up", ON_BOARD },
  { "view.move(1)", "Down", ON_BOARD },
  { "view.stride", NULL, N_ ("Move the cursor ten cells"), stride, .parameter_type = "i" },
  { "view.stride(2)", "<Shift>Left", ON_BOARD },
  { "view.stride(0)", "<Shift>Right", ON_BOARD },
  { "view.stride(3)", "<Shift>Up", ON_BOARD, .unlisted = TRUE },
  { "view.stride(1)", "<Shift>Down", ON_BOARD, .unlisted = TRUE },
  { "view.go-to-end", NULL, N_ ("Move the cursor to the start or the goal"), .run = go_to_end,
    .parameter_type = "i" },
  { "view.go-to-end(3)", "Home", ON_BOARD },
  { "view.go-to-end(4)", "End", ON_BOARD },

  { "view.paint", NULL, N_ ("Set a cell’s loss"), set_loss, .parameter_type = "i" },
  { NULL, "0…9" },
  { "view.paint(0)", "0|KP_0", ON_BOARD, .unlisted = TRUE },
  { "view.paint(1)", "1|KP_1", ON_BOARD, .unlisted = TRUE },
  { "view.paint(2)", "2|KP_2", ON_BOARD, .unlisted = TRUE },
  { "view.paint(3)", "3|KP_3", ON_BOARD, .unlisted = TRUE },
  { "view.paint(4)", "4|KP_4", ON_BOARD, .unlisted = TRUE },
  { "view.paint(5)", "5|KP_5", ON_BOARD, .unlisted = TRUE },
  { "view.paint(6)", "6|KP_6", ON_BOARD, .unlisted = TRUE },
  { "view.paint(7)", "7|KP_7", ON_BOARD, .unlisted = TRUE },
  { "view.paint(8)", "8|KP_8", ON_BOARD, .unlisted = TRUE },
  { "view.paint(9)", "9|KP_9", ON_BOARD, .unlisted = TRUE },
  { "view.put-end", NULL, N_ ("Put the start or the goal here"), put_end, .parameter_type = "i" },
  { "view.put-end(3)", "s", ON_BOARD },
  { "view.put-end(4)", "g", ON_BOARD },
  { "board.switch-tool", "p", N_ ("Switch between Move and Paint"), switch_tool },

  { "board.zoom-in", "plus|equal|KP_Add|<Control>plus|<Control>equal", N_ ("Zoom in or out"),
    .run = zoom_in },
  { "board.zoom-out", "minus|KP_Subtract|<Control>minus", .run = zoom_out },
  { "board.fit", "f", N_ ("Fit the map"), .run = fit },
  { "view.pan", NULL, N_ ("Pan"), .run = pan, .parameter_type = "i" },
  { "view.pan(2)", "<Control>Left", ON_BOARD },
  { "view.pan(0)", "<Control>Right", ON_BOARD },
  { "view.pan(3)", "<Control>Up", ON_BOARD, .unlisted = TRUE },
  { "view.pan(1)", "<Control>Down", ON_BOARD, .unlisted = TRUE },

  { "board.play", "space", N_ ("Play or pause"), .run = play, ON_BOARD },
  { "board.back", "comma|Page_Up", N_ ("Previous step"), step_back },
  { "board.forward", "period|Page_Down", N_ ("Next step"), step_forward },
  { "board.costs", "o", N_ ("Show the least loss to every cell"), toggle_costs,
    .value = shows_costs },

  { "crucible.copy-route", "<Control>c", N_ ("Copy the route"), .run = copy_route,
    .enabled = has_route },
  { "crucible.check", "<Control>k", N_ ("Check my route"), .run = check },
  { "crucible.explain", "<Control>j", N_ ("Explain my answer"), .run = explain },
  { "crucible.test", "<Control>t", N_ ("Test my solver"), .run = test },
  { "crucible.new-map", "<Control>n", N_ ("New map"), .run = new_map },
  { "crucible.copy-map", .run = copy_map },
  { "crucible.reset-ends", .command = reset_ends },
  { "crucible.solve", .command = solve_again, .enabled = has_failed, .to_board = TRUE },

  /* For the pointer, and for the controls. */
  { "view.hover", .command = hover, .parameter_type = "(ii)" },
  { "view.click", .command = click, .parameter_type = "(ii)" },
  { "view.begin-drag", .command = begin_drag, .parameter_type = "(iii)" },
  { "view.drag-to", .command = drag_to, .parameter_type = "(ii)" },
  { "view.end-drag", .command = end_drag },
  { "board.brush", .command = set_brush, .parameter_type = "i" },
  { "board.go-to-step", .command = go_to_step, .parameter_type = "u" },
  { "crucible.choose-runs", .command = choose_runs, .parameter_type = "(ii)" },
  { "crucible.show-tab", .command = show_tab, .parameter_type = "u" },
  { "crucible.frontier", .command = set_frontier, .parameter_type = "u" },
  { "crucible.ask-route", .command = ask_route, .parameter_type = "s" },
  { "crucible.swap-axes", .command = swap_axes },
  { "crucible.ask-number", .command = ask_number, .parameter_type = "s" },
  { "crucible.choose-finding", .command = choose_finding, .parameter_type = "i" },
  { NULL },
};
