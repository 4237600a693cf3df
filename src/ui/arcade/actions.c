#include "ui/arcade/actions.h"

#include "core/arcade/diagnosis/test-suite.h"
#include "core/arcade/page/state.h"
#include "core/intcode/diagnosis/test-suite.h"
#include "ui/shell/page/page.h"
#include "ui/widgets/tester.h"

#include <glib/gi18n.h>

static gboolean
is_game (gconstpointer state)
{
  return !arcade_state_is_console (state);
}

static gboolean
is_console (gconstpointer state)
{
  return arcade_state_is_console (state);
}

static gboolean
has_choice (gconstpointer state)
{
  return arcade_state_get_choice (state).count > 0;
}

static gboolean
has_one_word (gconstpointer state)
{
  return arcade_state_get_choice (state).count == 1;
}

static gboolean
can_go_back (gconstpointer state)
{
  const ArcadeSearchBack *search_back = arcade_state_get_search_back (state);

  return search_back != NULL && search_back->home != search_back->step;
}

static GVariant *
is_choice_among (gconstpointer state, GArray *marks)
{
  return g_variant_new_boolean (
      has_one_word (state) &&
      arcade_document_marks_contain (marks, arcade_state_get_choice (state).first));
}

static GVariant *
breaks_on_choice (gconstpointer state)
{
  return is_choice_among (state, arcade_state_get_timeline (state)->document->breakpoints);
}

static GVariant *
watches_choice (gconstpointer state)
{
  return is_choice_among (state, arcade_state_get_timeline (state)->document->watchpoints);
}

static GVariant *
is_explaining (gconstpointer state)
{
  return g_variant_new_boolean (arcade_state_is_explaining (state));
}

static GVariant *
has_autopilot (gconstpointer state)
{
  return g_variant_new_boolean (arcade_state_has_autopilot (state));
}

static GVariant *
is_inspecting (gconstpointer state)
{
  return g_variant_new_boolean (arcade_state_get_timeline (state)->inspecting);
}

static GVariant *
is_ascii (gconstpointer state)
{
  return g_variant_new_boolean (arcade_state_get_timeline (state)->document->ascii);
}

static GVariant *
get_wiring (gconstpointer state)
{
  return g_variant_new_int32 (arcade_state_get_game (state)->wiring);
}

static SolventChanges
toggle_play (gpointer state, GVariant *parameter)
{
  return arcade_state_toggle_play (state);
}

static SolventChanges
hold_rewind (gpointer state, GVariant *parameter)
{
  return arcade_state_rewind (state, g_variant_get_boolean (parameter));
}

static SolventChanges
push (gpointer state, GVariant *parameter)
{
  return arcade_state_push (state, g_variant_get_int32 (parameter));
}

static SolventChanges
hold (gpointer state, GVariant *parameter)
{
  return arcade_state_hold (state, g_variant_get_int32 (parameter));
}

static SolventChanges
point (gpointer state, GVariant *parameter)
{
  return arcade_state_point (state, g_variant_get_int32 (parameter));
}

static SolventChanges
press (gpointer state, GVariant *parameter)
{
  return arcade_state_press (state, g_variant_get_boolean (parameter));
}

static SolventChanges
seek (gpointer state, GVariant *parameter)
{
  return arcade_state_seek (state, g_variant_get_int32 (parameter));
}

static SolventChanges
previous_frame (gpointer state, GVariant *parameter)
{
  return arcade_state_previous_frame (state);
}

static SolventChanges
next_frame (gpointer state, GVariant *parameter)
{
  return arcade_state_next_frame (state);
}

static SolventChanges
back_off (gpointer state, GVariant *parameter)
{
  return arcade_state_back_off (state);
}

static SolventChanges
set_speed (gpointer state, GVariant *parameter)
{
  return arcade_state_set_speed (state, g_variant_get_int32 (parameter));
}

static SolventChanges
slower (gpointer state, GVariant *parameter)
{
  return arcade_state_set_speed (state, (int) arcade_state_get_speed (state) - 1);
}

static SolventChanges
faster (gpointer state, GVariant *parameter)
{
  return arcade_state_set_speed (state, (int) arcade_state_get_speed (state) + 1);
}

static SolventChanges
toggle_autopilot (gpointer state, GVariant *parameter)
{
  return arcade_state_set_autopilot (state, !arcade_state_has_autopilot (state));
}

static SolventChanges
restart (gpointer state, GVariant *parameter)
{
  return arcade_state_restart (state);
}

static SolventChanges
set_wiring (gpointer state, GVariant *parameter)
{
  return arcade_state_set_wiring (state, g_variant_get_int32 (parameter));
}

static SolventChanges
toggle_ascii (gpointer state, GVariant *parameter)
{
  return arcade_state_set_ascii (state, !arcade_state_get_timeline (state)->document->ascii);
}

static SolventChanges
toggle_inspector (gpointer state, GVariant *parameter)
{
  return arcade_state_set_inspecting (state, !arcade_state_get_timeline (state)->inspecting);
}

static SolventChanges
first_step (gpointer state, GVariant *parameter)
{
  return arcade_state_seek_step (state, 0);
}

static SolventChanges
previous_step (gpointer state, GVariant *parameter)
{
  return arcade_state_previous_step (state);
}

static SolventChanges
next_step (gpointer state, GVariant *parameter)
{
  return arcade_state_next_step (state);
}

static SolventChanges
toggle_breakpoint (gpointer state, GVariant *parameter)
{
  return arcade_state_toggle_mark (state, ARCADE_STATE_BREAKPOINT,
                                   g_variant_get_uint32 (parameter));
}

static SolventChanges
toggle_breakpoint_here (gpointer state, GVariant *parameter)
{
  return arcade_state_toggle_mark (state, ARCADE_STATE_BREAKPOINT,
                                   arcade_state_get_game (state)->machine.ip);
}

static SolventChanges
toggle_watchpoint (gpointer state, GVariant *parameter)
{
  return arcade_state_toggle_mark (state, ARCADE_STATE_WATCHPOINT,
                                   g_variant_get_uint32 (parameter));
}

static SolventChanges
clear_marks (gpointer state, GVariant *parameter)
{
  return arcade_state_clear_marks (state);
}

static SolventChanges
write_word (gpointer state, GVariant *parameter)
{
  guint address;
  gint64 value;

  g_variant_get (parameter, "(ux)", &address, &value);
  return arcade_state_write (state, address, 1, value);
}

static SolventChanges
send_input (gpointer state, GVariant *parameter)
{
  gsize count;
  const gint64 *inputs = g_variant_get_fixed_array (parameter, &count, sizeof (gint64));

  return arcade_state_send (state, inputs, count);
}

static SolventChanges
recall (gpointer state, GVariant *parameter)
{
  return arcade_state_recall (state, g_variant_get_int32 (parameter));
}

static SolventChanges
choose (gpointer state, GVariant *parameter)
{
  guint first, count;

  g_variant_get (parameter, "(uu)", &first, &count);
  return arcade_state_choose (state, first, count);
}

static SolventChanges
fill (gpointer state, GVariant *parameter)
{
  guint first, count;
  gint64 value;

  g_variant_get (parameter, "(uux)", &first, &count, &value);
  return arcade_state_write (state, first, count, value);
}

static SolventChanges
give_name (gpointer state, GVariant *parameter)
{
  const char *name;
  guint address;

  g_variant_get (parameter, "(u&s)", &address, &name);
  return arcade_state_name (state, address, name);
}

static SolventChanges
break_on_choice (gpointer state, GVariant *parameter)
{
  return arcade_state_toggle_mark (state, ARCADE_STATE_BREAKPOINT,
                                   arcade_state_get_choice (state).first);
}

static SolventChanges
watch_choice (gpointer state, GVariant *parameter)
{
  return arcade_state_toggle_mark (state, ARCADE_STATE_WATCHPOINT,
                                   arcade_state_get_choice (state).first);
}

static SolventChanges
run_back (gpointer state, GVariant *parameter)
{
  return arcade_state_search_back (state, (ArcadeSearchBack){ ARCADE_SEARCH_BACK_MARK });
}

static SolventChanges
find_writer (gpointer state, GVariant *parameter)
{
  ArcadeStateChoice choice = arcade_state_get_choice (state);

  return arcade_state_search_back (
      state, (ArcadeSearchBack){ ARCADE_SEARCH_BACK_WRITE, choice.first, choice.count });
}

static SolventChanges
find_tile (gpointer state, GVariant *parameter)
{
  ArcadeSearchBack search_back = { ARCADE_SEARCH_BACK_TILE };

  g_variant_get (parameter, "(ii)", &search_back.tile.x, &search_back.tile.y);
  return arcade_state_search_back (state, search_back);
}

static SolventChanges
go_back (gpointer state, GVariant *parameter)
{
  return arcade_state_seek_step (state, (gint64) arcade_state_get_search_back (state)->home);
}

static void
test (GtkWidget *page, GVariant *parameter)
{
  solvent_tester_present (page, &arcade_test_suite, &intcode_test_suite, NULL);
}

static SolventChanges
toggle_explainer (gpointer state, GVariant *parameter)
{
  return arcade_state_set_explaining (state, !arcade_state_is_explaining (state));
}

static SolventChanges
ask_number (gpointer state, GVariant *parameter)
{
  const char *text;
  guint part;

  g_variant_get (parameter, "(u&s)", &part, &text);
  return arcade_state_ask (state, ARCADE_QUESTION_ANSWER + MIN (part, ARCADE_ANSWERS_PARTS), text);
}

static SolventChanges
replay (gpointer state, GVariant *parameter)
{
  return arcade_state_ask (state, ARCADE_QUESTION_LOG, g_variant_get_string (parameter, NULL));
}

static SolventChanges
replay_file (gpointer state, GVariant *parameter)
{
  return arcade_state_ask (state, ARCADE_QUESTION_LOG_FILE, g_variant_get_string (parameter, NULL));
}

static SolventChanges
show_replay (gpointer state, GVariant *parameter)
{
  return arcade_state_show_replay (state);
}

static void
focus_board (GtkWidget *page, GVariant *parameter)
{
  solvent_page_focus (SOLVENT_PAGE (page));
}

const SolventAction arcade_actions[] = {
  { "arcade.play", "space|F5", N_ ("Play or pause"), toggle_play },

  /* The keys that are held are in keys.c. Elsewhere than on the cabinet, Down moves the focus. */
  { NULL, "Left|a", N_ ("Joystick left") },
  { NULL, "Right|d", N_ ("Joystick right") },
  { "arcade.push(0)", "Down", N_ ("Joystick at rest"), .scope = SOLVENT_KEYS_ON_BOARD },
  { "arcade.push(0)", "s" },
  { NULL, "r|BackSpace", N_ ("Rewind while held") },
  { "arcade.push", .command = push, .enabled = is_game, .parameter_type = "i" },
  { "arcade.hold", .command = hold, .parameter_type = "i" },
  { "arcade.point", .command = point, .parameter_type = "i" },
  { "arcade.press", .command = press, .parameter_type = "b", .to_board = TRUE },
  { "arcade.rewind", .command = hold_rewind, .parameter_type = "b" },

  { "arcade.previous-frame", "comma", N_ ("Previous or next frame"), previous_frame },
  { "arcade.next-frame", "period", .command = next_frame },
  { "arcade.seek", .command = seek, .parameter_type = "i" },
  { "arcade.seek(0)", "Home", N_ ("First or last frame") },
  { "arcade.seek(" G_STRINGIFY (ARCADE_MAX_INPUTS) ")", "End" },
  { "arcade.back-off", .command = back_off },

  { "arcade.speed", .command = set_speed, .parameter_type = "i" },
  { "arcade.slower", "minus|KP_Subtract", N_ ("Slower"), slower, .enabled = is_game },
  { "arcade.faster", "plus|equal|KP_Add", N_ ("Faster"), faster, .enabled = is_game },
  { "arcade.autopilot", "p", N_ ("Autopilot"), toggle_autopilot, .enabled = is_game,
    .value = has_autopilot },

  /* In a console, a stray letter must not start again. */
  { "arcade.restart-game", "n", N_ ("Start again"), restart, .enabled = is_game },
  { "arcade.restart", .command = restart },
  { "arcade.mode", .command = set_wiring, .value = get_wiring, .parameter_type = "i" },
  { "arcade.ascii", .command = toggle_ascii, .value = is_ascii },
  { "arcade.send", .command = send_input, .parameter_type = "ax" },
  { "arcade.recall", .command = recall, .enabled = is_console, .parameter_type = "i" },
  { "arcade.recall(-1)", "Up", N_ ("Earlier or later line, in a console"),
    .scope = SOLVENT_KEYS_ON_BOARD },
  { "arcade.recall(1)", "Down", .scope = SOLVENT_KEYS_ON_BOARD },
  { "arcade.focus", .run = focus_board }, /* the released name of "page.focus" */

  { "arcade.explain", "e", N_ ("Explain My Answer"), toggle_explainer, .enabled = is_game,
    .value = is_explaining },
  { "arcade.test", "<Control>t", N_ ("Test my solver"), .run = test },
  { "arcade.ask-number", .command = ask_number, .parameter_type = "(us)" },
  { "arcade.replay", .command = replay, .parameter_type = "s" },
  { "arcade.replay-file", .command = replay_file, .parameter_type = "s" },
  { "arcade.show-replay", .command = show_replay },

  { "arcade.inspector", "F12", N_ ("Inspector"), toggle_inspector, .value = is_inspecting,
    .to_board = TRUE },
  { "arcade.first-step", .command = first_step },
  { "arcade.previous-step", "F7", N_ ("Previous or next instruction"), previous_step },
  { "arcade.next-step", "F8", .command = next_step },
  { "arcade.run-back", "<Shift>F5", N_ ("Run backward"), run_back },
  { "arcade.breakpoint-here", "F9", N_ ("Breakpoint on this instruction"), toggle_breakpoint_here },
  { "arcade.breakpoint", .command = toggle_breakpoint, .parameter_type = "u" },
  { "arcade.watchpoint", .command = toggle_watchpoint, .parameter_type = "u" },
  { "arcade.clear-marks", .command = clear_marks },
  { "arcade.write", .command = write_word, .parameter_type = "(ux)" },
  { "arcade.choose", .command = choose, .parameter_type = "(uu)" },
  { "arcade.fill", .command = fill, .parameter_type = "(uux)" },
  { "arcade.name", .command = give_name, .parameter_type = "(us)" },
  { "arcade.break-on-choice", .command = break_on_choice, .enabled = has_one_word,
    .value = breaks_on_choice },
  { "arcade.watch-choice", .command = watch_choice, .enabled = has_one_word,
    .value = watches_choice },
  { "arcade.find-writer", "F4", N_ ("Who wrote this word?"), find_writer, .enabled = has_choice },
  { "arcade.find-tile", .command = find_tile, .enabled = is_game, .parameter_type = "(ii)",
    .to_board = TRUE },
  { "arcade.go-back", .command = go_back, .enabled = can_go_back },
  { NULL },
};
