#include "ui/arcade/actions.h"

#include "core/arcade/diagnosis/test-suite.h"
#include "core/arcade/page/state.h"
#include "core/intcode/diagnosis/test-suite.h"
#include "ui/shell/page/action-slots.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/tester.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

typedef ArcadeState ActionState;

static gboolean
is_game (const ArcadeState *state)
{
  return !arcade_state_is_console (state);
}

static gboolean
has_choice (const ArcadeState *state)
{
  return arcade_state_get_choice (state).count > 0;
}

static gboolean
has_one_word (const ArcadeState *state)
{
  return arcade_state_get_choice (state).count == 1;
}

static gboolean
can_go_back (const ArcadeState *state)
{
  const ArcadeSearchBack *search_back = arcade_state_get_search_back (state);

  return search_back != NULL && search_back->home != search_back->step;
}

static gboolean
is_choice_among (const ArcadeState *state, GArray *marks)
{
  return has_one_word (state) &&
         arcade_document_marks_contain (marks, arcade_state_get_choice (state).first);
}

static gboolean
breaks_on_choice (const ArcadeState *state)
{
  return is_choice_among (state, arcade_state_get_timeline (state)->document->breakpoints);
}

static gboolean
watches_choice (const ArcadeState *state)
{
  return is_choice_among (state, arcade_state_get_timeline (state)->document->watchpoints);
}

static gboolean
is_inspecting (const ArcadeState *state)
{
  return arcade_state_get_timeline (state)->inspecting;
}

static gboolean
is_ascii (const ArcadeState *state)
{
  return arcade_state_get_timeline (state)->document->ascii;
}

static GVariant *
get_wiring (gconstpointer state)
{
  return g_variant_new_int32 (arcade_state_get_game (state)->wiring);
}

static SolventChanges
change_speed (ArcadeState *state, int by)
{
  return arcade_state_set_speed (state, (int) arcade_state_get_speed (state) + by);
}

static SolventChanges
toggle_mark_on_choice (ArcadeState *state, ArcadeStateMark mark)
{
  return arcade_state_toggle_mark (state, mark, arcade_state_get_choice (state).first);
}

static SolventChanges
first_step (ArcadeState *state)
{
  return arcade_state_seek_step (state, 0);
}

static SolventChanges
toggle_breakpoint (ArcadeState *state, guint address)
{
  return arcade_state_toggle_mark (state, ARCADE_STATE_BREAKPOINT, address);
}

static SolventChanges
toggle_breakpoint_here (ArcadeState *state)
{
  return arcade_state_toggle_mark (state, ARCADE_STATE_BREAKPOINT,
                                   arcade_state_get_game (state)->machine.ip);
}

static SolventChanges
toggle_watchpoint (ArcadeState *state, guint address)
{
  return arcade_state_toggle_mark (state, ARCADE_STATE_WATCHPOINT, address);
}

static SolventChanges
send_input (gpointer state, GVariant *parameter)
{
  gsize count;
  const gint64 *inputs = g_variant_get_fixed_array (parameter, &count, sizeof (gint64));

  return arcade_state_send (state, inputs, count);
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
run_back (ArcadeState *state)
{
  return arcade_state_search_back (state, (ArcadeSearchBack){ ARCADE_SEARCH_BACK_MARK });
}

static SolventChanges
find_writer (ArcadeState *state)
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
go_back (ArcadeState *state)
{
  return arcade_state_seek_step (state, (gint64) arcade_state_get_search_back (state)->home);
}

static void
test (GtkWidget *page)
{
  solvent_tester_present (page, &arcade_test_suite, &intcode_test_suite, NULL);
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

static void
on_log_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) page = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autofree char *valid = text != NULL ? g_utf8_make_valid (text, -1) : NULL;

  if (gtk_widget_get_root (page) == NULL)
    return;
  if (valid != NULL)
    gtk_widget_activate_action (page, "arcade.replay", "s", valid);
  else
    solvent_toaster_show (page, _ ("The clipboard holds no text"));
}

/* A game's output is far too long for a text field, so the log is never shown. */
static void
paste_log (GtkWidget *page)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (page), NULL, on_log_pasted,
                                 g_object_ref (page));
}

static void
on_log_chosen (GFile *file, gpointer data)
{
  g_autoptr (GtkWidget) page = data;
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (uri != NULL)
    gtk_widget_activate_action (page, "arcade.replay-file", "s", uri);
}

static void
open_log (GtkWidget *page)
{
  solvent_dialog_choose_file (page, _ ("Open"), NULL, on_log_chosen, g_object_ref (page));
}

const SolventAction arcade_actions[] = {
  { "arcade.play", "space|F5", N_ ("Play or pause"), COMMAND (arcade_state_toggle_play) },

  /* The keys that are held are in keys.c. Elsewhere than on the cabinet, Down moves the focus. */
  { NULL, "Left|a", N_ ("Joystick left") },
  { NULL, "Right|d", N_ ("Joystick right") },
  { "arcade.push(0)", "Down", N_ ("Joystick at rest"), .scope = SOLVENT_KEYS_ON_BOARD },
  { "arcade.push(0)", "s" },
  { NULL, "r|BackSpace", N_ ("Rewind while held") },
  { "arcade.push", COMMAND (arcade_state_push), ENABLED (is_game) },
  { "arcade.hold", COMMAND (arcade_state_hold) },
  { "arcade.point", COMMAND (arcade_state_point) },
  { "arcade.press", COMMAND_BOOLEAN (arcade_state_press), .to_board = TRUE },
  { "arcade.rewind", COMMAND_BOOLEAN (arcade_state_rewind) },

  { "arcade.previous-frame", "comma", N_ ("Previous or next frame"),
    COMMAND (arcade_state_previous_frame) },
  { "arcade.next-frame", "period", COMMAND (arcade_state_next_frame) },
  { "arcade.seek", COMMAND (arcade_state_seek) },
  { "arcade.seek(int64 0)", "Home", N_ ("First or last frame") },
  { "arcade.seek(int64 " G_STRINGIFY (ARCADE_MAX_INPUTS) ")", "End" },
  { "arcade.back-off", COMMAND (arcade_state_back_off) },

  { "arcade.speed", COMMAND (arcade_state_set_speed) },
  { "arcade.slower", "minus|KP_Subtract", N_ ("Slower"), COMMAND_WITH (change_speed, -1),
    ENABLED (is_game) },
  { "arcade.faster", "plus|equal|KP_Add", N_ ("Faster"), COMMAND_WITH (change_speed, 1),
    ENABLED (is_game) },
  { "arcade.autopilot", "p", N_ ("Autopilot"),
    TOGGLE (arcade_state_has_autopilot, arcade_state_set_autopilot), ENABLED (is_game) },

  /* In a console, a stray letter must not start again. */
  { "arcade.restart-game", "n", N_ ("Start again"), COMMAND (arcade_state_restart),
    ENABLED (is_game) },
  { "arcade.restart", COMMAND (arcade_state_restart) },
  { "arcade.mode", COMMAND (arcade_state_set_wiring), .value = get_wiring },
  { "arcade.ascii", TOGGLE (is_ascii, arcade_state_set_ascii) },
  { "arcade.send", .command = send_input, .parameter_type = "ax" },
  { "arcade.browse-lines", COMMAND (arcade_state_browse_lines), ENABLED (arcade_state_is_console) },
  { "arcade.browse-lines(-1)", "Up", N_ ("Earlier or later line, in a console"),
    .scope = SOLVENT_KEYS_ON_BOARD },
  { "arcade.browse-lines(1)", "Down", .scope = SOLVENT_KEYS_ON_BOARD },

  { "arcade.explain", "e", N_ ("Explain My Answer"),
    TOGGLE (arcade_state_is_explaining, arcade_state_set_explaining), ENABLED (is_game) },
  { "arcade.test", "<Control>t", N_ ("Test my solver"), RUN (test) },
  { "arcade.ask-number", .command = ask_number, .parameter_type = "(us)" },
  { "arcade.paste-log", RUN (paste_log) },
  { "arcade.open-log", RUN (open_log) },
  { "arcade.replay", .command = replay, .parameter_type = "s" },
  { "arcade.replay-file", .command = replay_file, .parameter_type = "s" },
  { "arcade.show-replay", COMMAND (arcade_state_show_replay) },

  { "arcade.inspector", "F12", N_ ("Inspector"),
    TOGGLE (is_inspecting, arcade_state_set_inspecting), .to_board = TRUE },
  { "arcade.first-step", COMMAND (first_step) },
  { "arcade.previous-step", "F7", N_ ("Previous or next instruction"),
    COMMAND (arcade_state_previous_step) },
  { "arcade.next-step", "F8", COMMAND (arcade_state_next_step) },
  { "arcade.run-back", "<Shift>F5", N_ ("Run backward"), COMMAND (run_back) },
  { "arcade.breakpoint-here", "F9", N_ ("Breakpoint on this instruction"),
    COMMAND (toggle_breakpoint_here) },
  { "arcade.breakpoint", COMMAND (toggle_breakpoint) },
  { "arcade.watchpoint", COMMAND (toggle_watchpoint) },
  { "arcade.clear-marks", COMMAND (arcade_state_clear_marks) },
  { "arcade.choose", .command = choose, .parameter_type = "(uu)" },
  { "arcade.fill", .command = fill, .parameter_type = "(uux)" },
  { "arcade.name", .command = give_name, .parameter_type = "(us)" },
  { "arcade.break-on-choice", COMMAND_WITH (toggle_mark_on_choice, ARCADE_STATE_BREAKPOINT),
    ENABLED (has_one_word), CHECKED (breaks_on_choice) },
  { "arcade.watch-choice", COMMAND_WITH (toggle_mark_on_choice, ARCADE_STATE_WATCHPOINT),
    ENABLED (has_one_word), CHECKED (watches_choice) },
  { "arcade.find-writer", "F4", N_ ("Who wrote this word?"), COMMAND (find_writer),
    ENABLED (has_choice) },
  { "arcade.find-tile", .command = find_tile, ENABLED (is_game), .parameter_type = "(ii)",
    .to_board = TRUE },
  { "arcade.go-back", COMMAND (go_back), ENABLED (can_go_back) },
  { NULL },
};
