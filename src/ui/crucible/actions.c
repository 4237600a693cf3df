#include "ui/crucible/actions.h"

#include "core/crucible/diagnosis/test-suite.h"
#include "core/crucible/page/state.h"
#include "core/crucible/text/map-text.h"
#include "ui/crucible/board.h"
#include "ui/crucible/new-map-dialog.h"
#include "ui/crucible/view.h"
#include "ui/shell/page/action-slots.h"
#include "ui/shell/storage/replace.h"
#include "ui/widgets/tester.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

#define LONG_STRIDE 10
#define ZOOM_STEP 1.5

typedef CrucibleState ActionState;
typedef SolventChanges (*PointCommand) (CrucibleState *state, CruciblePoint point);

static SolventChanges
call_with_point (GCallback command, gpointer state, GVariant *parameter)
{
  CruciblePoint point;

  g_variant_get (parameter, "(ii)", &point.x, &point.y);
  return ((PointCommand) command) (state, point);
}

static SolventChanges
move (CrucibleState *state, CrucibleDirection direction)
{
  return crucible_state_move_cursor (state, direction, 1);
}

static SolventChanges
stride (CrucibleState *state, CrucibleDirection direction)
{
  return crucible_state_move_cursor (state, direction, LONG_STRIDE);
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
step_by (CrucibleState *state, int steps)
{
  return crucible_state_set_step (state, (gint64) crucible_state_get_step (state) + steps);
}

static SolventChanges
choose_part (CrucibleState *state, int part)
{
  return crucible_state_choose_runs (state, crucible_runs_for_part (part));
}

/* 0 under limits that are neither part's. */
static GVariant *
get_part (gconstpointer state)
{
  return g_variant_new_int32 (crucible_runs_part (crucible_state_get_trip (state).runs));
}

static GVariant *
get_tab (gconstpointer state)
{
  return g_variant_new_uint32 (crucible_state_get_display (state)->tab);
}

static gboolean
shows_details (const CrucibleState *state)
{
  return crucible_state_get_display (state)->tab != CRUCIBLE_STATE_TAB_NONE &&
         !crucible_state_is_asking (state);
}

static SolventChanges
show_details (CrucibleState *state, gboolean shown)
{
  return crucible_state_show_tab (state,
                                  shown ? CRUCIBLE_STATE_TAB_STEPS : CRUCIBLE_STATE_TAB_NONE);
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

/* The widget that has this @id in the page's template. */
static gpointer
find_child (gpointer page, const char *id)
{
  return gtk_widget_get_template_child (page, G_OBJECT_TYPE (page), id);
}

static CrucibleBoard *
board_of (gpointer page)
{
  return find_child (page, "board");
}

static CrucibleView *
view_of (gpointer page)
{
  return crucible_board_get_view (board_of (page));
}

/* The view scrolls even if the cursor was there already. */
static void
go_to_end (SolventPage *page, CrucibleDragKind end)
{
  solvent_model_announce (solvent_page_get_model (page),
                          crucible_state_go_to_end (solvent_page_get_state (page), end));
  crucible_view_reveal_cursor (view_of (page));
}

static void
zoom (SolventPage *page, gboolean in)
{
  crucible_view_zoom (view_of (page), in ? ZOOM_STEP : 1 / ZOOM_STEP);
}

static void
pan (SolventPage *page, CrucibleDirection direction)
{
  crucible_view_pan (view_of (page), direction);
}

static void
focus_tab (SolventPage *page, CrucibleStateTab tab)
{
  gtk_widget_activate_action (GTK_WIDGET (page), "crucible.show-tab", "u", tab);
  gtk_widget_grab_focus (
      find_child (page, tab == CRUCIBLE_STATE_TAB_CHECK ? "checker" : "explainer"));
}

static void
toggle_questions (SolventPage *page)
{
  if (!crucible_state_is_asking (solvent_page_get_state (page)))
    {
      focus_tab (page, CRUCIBLE_STATE_TAB_EXPLAIN);
      return;
    }
  solvent_page_focus (page);
  gtk_widget_activate_action (GTK_WIDGET (page), "crucible.show-tab", "u", CRUCIBLE_STATE_TAB_NONE);
}

static void
open_test_case (GtkWidget *page, const SolventTestCase *test_case)
{
  solvent_replace_with_new (
      SOLVENT_PAGE (page),
      crucible_document_new (crucible_map_ref (crucible_test_suite_get_map (test_case))),
      _ ("Failing Map"));
}

static void
test (GtkWidget *page)
{
  solvent_tester_present (page, &crucible_test_suite, NULL, open_test_case);
}

static void
copy_route (GtkWidget *page)
{
  g_autofree char *text = crucible_route_to_text (
      crucible_state_get_solutions (solvent_page_get_state (SOLVENT_PAGE (page)))
          ->answers[0]
          .route);

  solvent_toaster_copy (page, text);
}

static void
copy_map (GtkWidget *page)
{
  g_autofree char *text = crucible_map_text_write (
      crucible_state_get_document (solvent_page_get_state (SOLVENT_PAGE (page)))->map);

  solvent_toaster_copy (page, text);
}

static gboolean
has_route (const CrucibleState *state)
{
  return crucible_state_get_solutions (state)->answers[0].route != NULL;
}

static gboolean
has_failed (const CrucibleState *state)
{
  return crucible_state_get_failure (state) != NULL;
}

static gboolean
shows_costs (const CrucibleState *state)
{
  return crucible_state_get_display (state)->show_costs;
}

static gboolean
is_painting (const CrucibleState *state)
{
  return crucible_state_get_display (state)->painting;
}

#define ON_BOARD .scope = SOLVENT_KEYS_ON_BOARD
#define AT_POINT(command) COMMAND_VIA (call_with_point, "(ii)", CruciblePoint, command)

const SolventAction crucible_actions[] = {
  { "view.move-left", "Left", N_ ("Move the cursor"), COMMAND_WITH (move, CRUCIBLE_LEFT),
    ON_BOARD },
  { "view.move-right", "Right", COMMAND_WITH (move, CRUCIBLE_RIGHT), ON_BOARD },
  { "view.move-up", "Up", COMMAND_WITH (move, CRUCIBLE_UP), ON_BOARD },
  { "view.move-down", "Down", COMMAND_WITH (move, CRUCIBLE_DOWN), ON_BOARD },
  { "view.stride-left", "<Shift>Left", N_ ("Move the cursor ten cells"),
    COMMAND_WITH (stride, CRUCIBLE_LEFT), ON_BOARD },
  { "view.stride-right", "<Shift>Right", COMMAND_WITH (stride, CRUCIBLE_RIGHT), ON_BOARD },
  { "view.stride-up", "<Shift>Up", COMMAND_WITH (stride, CRUCIBLE_UP), ON_BOARD, .unlisted = TRUE },
  { "view.stride-down", "<Shift>Down", COMMAND_WITH (stride, CRUCIBLE_DOWN), ON_BOARD,
    .unlisted = TRUE },
  { "view.go-to-start", "Home", N_ ("Move the cursor to the start or the goal"),
    RUN_WITH (go_to_end, CRUCIBLE_DRAG_START), ON_BOARD },
  { "view.go-to-goal", "End", RUN_WITH (go_to_end, CRUCIBLE_DRAG_GOAL), ON_BOARD },

  { "view.paint", NULL, N_ ("Set a cell’s loss"), COMMAND (crucible_state_set_loss) },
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
  { "view.put-start", "s", N_ ("Put the start or the goal here"),
    COMMAND_WITH (crucible_state_put_end, CRUCIBLE_DRAG_START), ON_BOARD },
  { "view.put-goal", "g", COMMAND_WITH (crucible_state_put_end, CRUCIBLE_DRAG_GOAL), ON_BOARD },
  { "board.switch-tool", "p", N_ ("Paint"), TOGGLE (is_painting, crucible_state_set_painting) },

  { "board.zoom-in", "plus|equal|KP_Add|<Control>plus|<Control>equal", N_ ("Zoom in or out"),
    RUN_WITH (zoom, TRUE) },
  { "board.zoom-out", "minus|KP_Subtract|<Control>minus", RUN_WITH (zoom, FALSE) },
  { "board.fit", "f", N_ ("Fit the map"), RUN_ON (view_of, crucible_view_fit) },
  { "view.pan-left", "<Control>Left", N_ ("Pan"), RUN_WITH (pan, CRUCIBLE_LEFT), ON_BOARD },
  { "view.pan-right", "<Control>Right", RUN_WITH (pan, CRUCIBLE_RIGHT), ON_BOARD },
  { "view.pan-up", "<Control>Up", RUN_WITH (pan, CRUCIBLE_UP), ON_BOARD, .unlisted = TRUE },
  { "view.pan-down", "<Control>Down", RUN_WITH (pan, CRUCIBLE_DOWN), ON_BOARD, .unlisted = TRUE },

  { "board.play", "space", N_ ("Play or pause"), RUN_ON (board_of, crucible_board_toggle_play),
    ON_BOARD },
  { "board.back", "comma|Page_Up", N_ ("Previous step"), COMMAND_WITH (step_by, -1) },
  { "board.forward", "period|Page_Down", N_ ("Next step"), COMMAND_WITH (step_by, 1) },
  { "board.costs", "o", N_ ("Show the least loss to every cell"),
    COMMAND (crucible_state_toggle_costs), CHECKED (shows_costs) },

  { "crucible.details", "t", N_ ("Steps and Search"), TOGGLE (shows_details, show_details),
    .to_board = TRUE },
  { "crucible.questions", RUN (toggle_questions), CHECKED (crucible_state_is_asking) },
  { "crucible.copy-route", "<Control>c", N_ ("Copy the route"), RUN (copy_route),
    ENABLED (has_route) },
  { "crucible.check", "<Control>k", N_ ("Check my route"),
    RUN_WITH (focus_tab, CRUCIBLE_STATE_TAB_CHECK) },
  { "crucible.explain", "<Control>j", N_ ("Explain my answer"),
    RUN_WITH (focus_tab, CRUCIBLE_STATE_TAB_EXPLAIN) },
  { "crucible.test", "<Control>t", N_ ("Test my solver"), RUN (test) },
  { "crucible.new-map", "<Control>n", N_ ("New map"), RUN (crucible_new_map_dialog_present) },
  { "crucible.copy-map", RUN (copy_map) },
  { "crucible.reset-ends", COMMAND (crucible_state_reset_ends) },
  { "crucible.solve", COMMAND (crucible_state_solve_again), ENABLED (has_failed),
    .to_board = TRUE },

  /* For the pointer, and for the controls. */
  { "view.hover", AT_POINT (crucible_state_hover) },
  { "view.click", AT_POINT (crucible_state_click) },
  { "view.begin-drag", .command = begin_drag, .parameter_type = "(iii)" },
  { "view.drag-to", AT_POINT (crucible_state_drag_to) },
  { "view.end-drag", COMMAND (crucible_state_end_drag) },
  { "board.brush", COMMAND (crucible_state_set_brush) },
  { "board.go-to-step", COMMAND (crucible_state_set_step) },
  { "crucible.part", COMMAND (choose_part), .value = get_part },
  { "crucible.show-tab", COMMAND (crucible_state_show_tab), .value = get_tab },
  { "crucible.frontier", COMMAND (crucible_state_set_frontier) },
  { "crucible.ask-route", .command = ask_route, .parameter_type = "s" },
  { "crucible.swap-axes", COMMAND (crucible_state_swap_axes) },
  { "crucible.ask-number", .command = ask_number, .parameter_type = "s" },
  { "crucible.choose-cause", COMMAND (crucible_state_choose_cause) },
  { NULL },
};
