#include "core/arcade/kind.h"
#include "core/arcade/page/status.h"
#include "core/document/document.h"
#include "core/document/undo.h"
#include "programs.h"
#include "support.h"

#define DOUBLER "a: in [50]\nmul [50], 2, [50]\nout [50]\njmp a"
#define SAVED_CHANGES (SOLVENT_CHANGED_PLACE | SOLVENT_CHANGED_WORK)

/* A state and its history, tied together as the window ties them. */
typedef struct
{
  ArcadeState *state;
  SolventUndo *history;
} Page;

static void
page_clear (Page *page)
{
  arcade_state_free (page->state);
  solvent_undo_free (page->history);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Page, page_clear)

static SolventChanges
note (Page *page, SolventChanges changes)
{
  if (changes & SAVED_CHANGES)
    solvent_undo_record (page->history, arcade_state_snapshot (page->state), changes);
  return changes;
}

/* Gives a command, and lets all that it starts come to rest. */
static void
run (Page *page, SolventChanges changes)
{
  note (page, changes);
  while (arcade_state_is_active (page->state))
    note (page, arcade_state_tick (page->state, 0.1));
}

static void
travel (Page *page, gpointer (*move) (SolventUndo *history))
{
  ArcadeDocument *document = move (page->history);

  g_assert_nonnull (document);
  run (page, arcade_state_revert (page->state, document));
}

/* Ticks of a twentieth of a second. How many a goal takes depends on the computer, so those that
 * follow to finish one add no time. */
static void
pass_time (Page *page, int ticks)
{
  for (int i = 0; i < ticks; i++)
    {
      while (arcade_state_get_timeline (page->state)->busy)
        note (page, arcade_state_tick (page->state, 0));
      note (page, arcade_state_tick (page->state, 0.05));
    }
}

/* Takes @program. */
static Page
open_program (IntcodeProgram *program, ArcadeSpeed speed)
{
  Page page = { arcade_state_new (), solvent_undo_new (&arcade_kind, G_MAXSIZE) };

  solvent_undo_replace (page.history, arcade_document_new (program), &(SolventOrigin){ "a" });
  arcade_state_set_speed (page.state, speed);
  run (&page, arcade_state_load (page.state, arcade_document_new (program)));
  intcode_program_unref (program);
  return page;
}

static const ArcadeGame *
game_of (const Page *page)
{
  return arcade_state_get_game (page->state);
}

static const ArcadeDocument *
document_of (const Page *page)
{
  return arcade_state_get_timeline (page->state)->document;
}

static SolventChanges
solve (Page *page)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);

  g_assert_true (arcade_state_needs_answers (page->state));
  return note (page, arcade_state_set_answers (page->state,
                                               arcade_answers_find (document_of (page)->program,
                                                                    ARCADE_ANSWERS_ALL, budget)));
}

static void
test_speed_and_joystick (void)
{
  g_auto (Page) page = open_program (program_flask (), ARCADE_SPEED_BY_KEY);

  run (&page, arcade_state_push (page.state, -1));
  g_assert_cmpuint (game_of (&page)->frame, ==, 1);

  arcade_state_set_speed (page.state, ARCADE_SPEED_10);
  arcade_state_set_autopilot (page.state, TRUE);
  note (&page, arcade_state_play (page.state));
  pass_time (&page, 1 + 16);
  g_assert_cmpuint (game_of (&page)->frame, ==, 2 + 8);

  note (&page, arcade_state_push (page.state, 1));
  pass_time (&page, 4);
  g_assert_false (arcade_state_has_autopilot (page.state));
  g_assert_cmpint (document_of (&page)->inputs.values[0], ==, -1);
  g_assert_cmpint (document_of (&page)->inputs.values[10], ==, 1);
  g_assert_cmpint (document_of (&page)->inputs.values[11], ==, 0);
}

static void
test_lose_rewind_and_win (void)
{
  g_auto (Page) page = open_program (program_flask (), ARCADE_SPEED_INSTANT);
  g_autofree char *status = NULL;
  guint64 lost_at;

  arcade_state_set_autopilot (page.state, FALSE);
  run (&page, arcade_state_play (page.state));
  status = arcade_status_describe (page.state);
  assert_contains (status, "Lost at frame");
  g_assert_cmpint (arcade_game_get_score (game_of (&page)), >, 0);
  lost_at = game_of (&page)->frame;

  run (&page, arcade_state_rewind (page.state, TRUE));
  g_assert_cmpuint (game_of (&page)->frame, ==, 0);
  run (&page, arcade_state_seek (page.state, 2));
  arcade_state_set_autopilot (page.state, TRUE);
  run (&page, arcade_state_play (page.state));
  g_assert_cmpint (game_of (&page)->phase, ==, ARCADE_WON);

  travel (&page, solvent_undo_back);
  g_assert_cmpuint (document_of (&page)->inputs.count, ==, lost_at);
  g_assert_cmpuint (game_of (&page)->frame, <, lost_at);
  travel (&page, solvent_undo_forward);
  g_assert_cmpint (game_of (&page)->phase, ==, ARCADE_WON);
  g_assert_false (solvent_undo_can_go_forward (page.history));
}

/* Play follows the timeline for some frames, and leaves it in the middle of a tick. */
static void
test_undo_leads_to_where_the_take_began (void)
{
  g_auto (Page) page = open_program (program_flask (), ARCADE_SPEED_INSTANT);

  for (int i = 0; i < 7; i++)
    run (&page, arcade_state_next_frame (page.state));
  run (&page, arcade_state_seek (page.state, 0));
  run (&page, arcade_state_play (page.state));
  g_assert_cmpint (game_of (&page)->phase, ==, ARCADE_WON);
  run (&page, arcade_state_toggle_mark (page.state, ARCADE_STATE_BREAKPOINT, 8));

  travel (&page, solvent_undo_back);
  g_assert_cmpuint (game_of (&page)->frame, ==, 7);
  g_assert_cmpuint (document_of (&page)->inputs.count, ==, 7);
  g_assert_true (arcade_document_marks_contain (document_of (&page)->breakpoints, 8));
}

static void
test_answers (void)
{
  g_auto (Page) page = open_program (program_flask (), ARCADE_SPEED_INSTANT);
  const ArcadeAnswers *answers;

  g_assert_cmpuint (solve (&page) & SAVED_CHANGES, ==, SOLVENT_CHANGED_PLACE);
  answers = arcade_state_get_answers (page.state);
  g_assert_cmpint (answers->parts[0].number, ==, game_of (&page)->screen.blocks);

  /* Watching the autopilot's game is no edit. */
  run (&page, arcade_state_play (page.state));
  g_assert_cmpint (answers->parts[1].number, ==, arcade_game_get_score (game_of (&page)));
  g_assert_false (solvent_undo_can_go_back (page.history));

  /* A timeline that the user has emptied stays empty. */
  run (&page, arcade_state_set_wiring (page.state, ARCADE_WIRING_CONSOLE));
  g_assert_false (arcade_state_needs_answers (page.state));
  run (&page, arcade_state_set_wiring (page.state, ARCADE_WIRING_PLAY));
  solve (&page);
  g_assert_cmpuint (document_of (&page)->inputs.count, ==, 0);
}

static void
test_steps_count_from_the_frame_being_sought (void)
{
  g_auto (Page) page = open_program (program_flask (), ARCADE_SPEED_INSTANT);

  solve (&page);
  arcade_state_set_inspecting (page.state, TRUE);
  arcade_state_seek (page.state, 4000);
  arcade_state_next_frame (page.state);
  arcade_state_previous_frame (page.state);
  arcade_state_rewind (page.state, TRUE);
  run (&page, arcade_state_rewind (page.state, FALSE));
  g_assert_cmpuint (game_of (&page)->frame, ==, 3999);
  g_assert_cmpint (arcade_state_get_timeline (page.state)->recent_writes[ARCADE_RECENT_WRITES - 1],
                   >=, 0);
}

static void
test_hopeless_and_full (void)
{
  g_auto (Page) page = open_program (
      program_from_source ("add [0], [0], [99]\nout 0\nout 0\nout 2\na: in [99]\njmp a"),
      ARCADE_SPEED_INSTANT);
  g_autoptr (ArcadeDocument) snapshot = NULL;
  g_autofree char *trouble = NULL;

  run (&page, arcade_state_play (page.state));
  trouble = arcade_status_describe_trouble (page.state);
  assert_contains (trouble, "cannot reach");

  arcade_state_set_autopilot (page.state, FALSE);
  run (&page, arcade_state_play (page.state));
  g_assert_cmpint (arcade_state_get_trouble (page.state), ==, ARCADE_TROUBLE_FULL);
  g_assert_cmpuint (game_of (&page)->frame, ==, ARCADE_MAX_INPUTS);

  snapshot = arcade_state_snapshot (page.state);
  g_assert_true (snapshot->inputs.values == document_of (&page)->inputs.values);
  g_assert_cmpuint (arcade_kind.weigh (snapshot, document_of (&page)), ==, sizeof *snapshot);
}

static void
test_console (void)
{
  g_auto (Page) page = open_program (program_from_source (DOUBLER), ARCADE_SPEED_10);
  g_autofree char *text = NULL;

  run (&page, arcade_state_send (page.state, (const gint64[]){ 4, 50 }, 2));
  text = arcade_transcript_to_text (&arcade_state_get_timeline (page.state)->transcript,
                                    game_of (&page), FALSE, 9, NULL);
  g_assert_cmpstr (text, ==, "> 4\n8\n> 50\n100");

  run (&page, arcade_state_write (page.state, 4, 1, 3));
  run (&page, arcade_state_restart (page.state));
  for (int undone = 1; undone <= 3; undone++)
    {
      travel (&page, solvent_undo_back);
      g_assert_cmpint (intcode_machine_read (&game_of (&page)->machine, 4), ==,
                       undone == 1 ? 3 : 2);
      g_assert_cmpuint (game_of (&page)->frame, ==, undone < 3 ? 2 : 0);
    }
  g_assert_false (solvent_undo_can_go_back (page.history));
}

static void
test_what_changes_nothing (void)
{
  g_auto (Page) page = open_program (program_from_source (DOUBLER), ARCADE_SPEED_INSTANT);
  ArcadeState *state = page.state;
  const SolventChanges changes[] = {
    arcade_state_tick (state, 1),
    arcade_state_play (state),
    arcade_state_pause (state),
    arcade_state_rewind (state, FALSE),
    arcade_state_hold (state, 0),
    arcade_state_point (state, -1),
    arcade_state_previous_frame (state),
    arcade_state_next_frame (state),
    arcade_state_previous_step (state),
    arcade_state_send (state, NULL, 0),
    arcade_state_write (state, 0, 1, 3),
    arcade_state_write (state, INTCODE_ADDRESS_LIMIT, 1, 1),
    arcade_state_restart (state),
    arcade_state_set_wiring (state, ARCADE_WIRING_CONSOLE),
    arcade_state_set_wiring (state, 7),
    arcade_state_set_speed (state, ARCADE_SPEED_INSTANT + 1),
    arcade_state_set_autopilot (state, TRUE),
    arcade_state_set_inspecting (state, FALSE),
    arcade_state_set_ascii (state, FALSE),
    arcade_state_toggle_mark (state, ARCADE_STATE_WATCHPOINT, INTCODE_ADDRESS_LIMIT),
    arcade_state_clear_marks (state),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_assert_cmphex (changes[i], ==, SOLVENT_UNCHANGED);
}

static SolventChanges
give_random_command (ArcadeState *state, SolventRandom *random)
{
  static SolventChanges (*const plain[]) (ArcadeState * self) = {
    arcade_state_toggle_play,   arcade_state_previous_frame, arcade_state_next_frame,
    arcade_state_previous_step, arcade_state_next_step,      arcade_state_back_off,
    arcade_state_restart,       arcade_state_clear_marks,
  };
  /* Each does something with -1, 0 and 1, or with FALSE and TRUE. */
  static SolventChanges (*const steering[]) (ArcadeState * self, int value) = {
    arcade_state_push,
    arcade_state_push,
    arcade_state_hold,
    arcade_state_point,
  };
  static SolventChanges (*const switches[]) (ArcadeState * self, gboolean on) = {
    arcade_state_rewind,         arcade_state_press,     arcade_state_set_autopilot,
    arcade_state_set_inspecting, arcade_state_set_ascii,
  };
  int n = (int) solvent_random_below (random, 120);

  switch (solvent_random_below (random, 14))
    {
    case 0:
    case 1:
      return plain[n % G_N_ELEMENTS (plain)](state);
    case 2:
    case 3:
      return steering[n % G_N_ELEMENTS (steering)](state, n % 3 - 1);
    case 4:
      return switches[n % G_N_ELEMENTS (switches)](state, n % 2);
    case 5:
      return n % 2 ? arcade_state_seek (state, n / 4) : arcade_state_seek_step (state, n);
    case 6:
      return arcade_state_send (state, (const gint64[]){ n % 2, -1 }, n % 3);
    case 7:
      return n % 4 ? arcade_state_write (state, 9000 + n % 2, 1, n % 3)
                   : arcade_state_set_wiring (state, n % 3);
    case 8:
      return arcade_state_toggle_mark (state, n % 2, n);
    case 9:
      return arcade_state_set_speed (state, n % ARCADE_SPEED_INSTANT);
    default:
      return arcade_state_tick (state, n / 1000.0);
    }
}

static gboolean
has_same_work (const ArcadeDocument *a, const ArcadeDocument *b)
{
  return a->wiring == b->wiring && a->edits->len == b->edits->len &&
         a->inputs.count == b->inputs.count &&
         (a->inputs.count == 0 ||
          memcmp (a->inputs.values, b->inputs.values, a->inputs.count * sizeof (gint64)) == 0);
}

static void
assert_saves_as (const ArcadeDocument *document, GBytes *expected)
{
  g_autoptr (GBytes) bytes = solvent_document_write (&arcade_kind, document);

  g_assert_true (g_bytes_equal (bytes, expected));
}

static void
assert_reopens_the_same (const Page *page)
{
  g_autoptr (ArcadeTimeline) fresh =
      arcade_timeline_new (arcade_state_snapshot (page->state), FALSE);
  const IntcodeMachine *machine = &game_of (page)->machine;

  while (fresh->busy)
    arcade_timeline_work (fresh);
  g_assert_cmpuint (fresh->game.machine.steps, ==, machine->steps);
  g_assert_cmpmem (fresh->game.machine.memory, fresh->game.machine.size * sizeof (gint64),
                   machine->memory, machine->size * sizeof (gint64));
}

/* What a command says that it changed is true, no snapshot ever changes, and Undo leads home. */
static void
test_random_commands (gconstpointer seed)
{
  SolventRandom random = { GPOINTER_TO_UINT (seed) };
  g_auto (Page) page = open_program (
      random.state % 2 ? program_flask () : program_from_source (DOUBLER), ARCADE_SPEED_60);

  for (int i = 0; i < 1000; i++)
    {
      g_autoptr (ArcadeDocument) before = arcade_state_snapshot (page.state);
      g_autoptr (GBytes) saved = solvent_document_write (&arcade_kind, before);
      SolventChanges changes = note (&page, give_random_command (page.state, &random));
      g_autoptr (ArcadeDocument) after = arcade_state_snapshot (page.state);

      assert_saves_as (before, saved);
      if (!(changes & SAVED_CHANGES))
        assert_saves_as (after, saved);
      if (!(changes & SOLVENT_CHANGED_WORK))
        g_assert_true (has_same_work (before, after));
      if (i % 10 == 0 && !arcade_state_is_active (page.state))
        assert_reopens_the_same (&page);
      if (i % 37 == 0 && solvent_undo_can_go_back (page.history))
        travel (&page, solvent_undo_back);
    }

  g_assert_true (solvent_undo_can_go_back (page.history));
  while (solvent_undo_can_go_back (page.history))
    travel (&page, solvent_undo_back);
  g_assert_cmpuint (document_of (&page)->inputs.count + document_of (&page)->edits->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/arcade/state/speed-and-joystick", test_speed_and_joystick);
  g_test_add_func ("/arcade/state/lose-rewind-and-win", test_lose_rewind_and_win);
  g_test_add_func ("/arcade/state/undo-a-take", test_undo_leads_to_where_the_take_began);
  g_test_add_func ("/arcade/state/answers", test_answers);
  g_test_add_func ("/arcade/state/steps-while-seeking",
                   test_steps_count_from_the_frame_being_sought);
  g_test_add_func ("/arcade/state/hopeless-and-full", test_hopeless_and_full);
  g_test_add_func ("/arcade/state/console", test_console);
  g_test_add_func ("/arcade/state/unchanged", test_what_changes_nothing);
  g_test_add_data_func ("/arcade/state/random-game", GUINT_TO_POINTER (1), test_random_commands);
  g_test_add_data_func ("/arcade/state/random-console", GUINT_TO_POINTER (2), test_random_commands);
  return g_test_run ();
}
