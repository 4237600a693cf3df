#include "levels.h"
#include "states.h"

#include "core/base/random.h"
#include "core/document/document.h"
#include "core/water/page/state-answer.h"
#include "core/water/page/state-correction.h"
#include "core/water/page/state-edit.h"
#include "core/water/page/state-obstacle.h"
#include "core/water/page/state-play.h"
#include "core/water/page/state-pointer.h"
#include "core/water/page/state-retry.h"
#include "core/water/rules/rules.h"

#define THREE_MOVES "ab;ba;"

/* That level has two shortest solutions, and this longer one. */
static const WaterMove by_first[] = { { 0, 2 }, { 1, 0 }, { 1, 2 } };
static const WaterMove by_second[] = { { 1, 2 }, { 0, 1 }, { 0, 2 } };
static const WaterMove detour[] = { { 0, 2 }, { 1, 0 }, { 1, 2 }, { 0, 1 } };

static void
offer (WaterState *state, const WaterMove *moves, guint n_moves)
{
  water_state_take_offer (state, water_solution_new (WATER_STATUS_SOLVED, moves, n_moves));
}

static void
finish_with (WaterState *state, const WaterMove moves[3])
{
  WaterPlan plan = { water_solution_new (WATER_STATUS_SOLVED, moves, 3) };
  WaterAdviceFindings *findings = g_new0 (WaterAdviceFindings, 1);

  plan.solution->shortest = TRUE;
  plan.solution->lower_bound = 3;
  findings->plan = g_memdup2 (&plan, sizeof plan);
  water_state_take_findings (state, findings);
}

static GBytes *
save (const WaterState *state)
{
  return solvent_document_write (&water_kind, water_state_get_scene (state)->document);
}

static WaterState *
reopen (const WaterState *state)
{
  g_autoptr (GBytes) saved = save (state);
  g_autoptr (GError) error = NULL;
  WaterDocument *document = solvent_document_read_as (saved, &water_kind, NULL, &error);

  g_assert_no_error (error);
  return test_state_new (document, document->mode);
}

static void
assert_following (const WaterState *state, const WaterMove *moves, guint n_moves, guint step)
{
  const WaterScene *scene = water_state_get_scene (state);

  g_assert_cmpmem (scene->moves->moves, scene->moves->n_moves * sizeof *moves, moves,
                   n_moves * sizeof *moves);
  g_assert_cmpuint (scene->step, ==, step);
}

static void
test_followed_moves_stay (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new (THREE_MOVES), WATER_MODE_FOLLOW);
  g_autoptr (WaterState) again = NULL;

  offer (state, by_first, 3);
  g_assert_cmphex (water_state_play_set_step (state, 2) & 0xff, ==,
                   SOLVENT_CHANGED_VIEW | SOLVENT_CHANGED_PLACE);
  again = reopen (state);
  assert_following (again, by_first, 3, 2);
  offer (again, detour, 4);
  assert_following (again, by_first, 3, 2);
  finish_with (again, by_second);
  assert_following (again, by_first, 3, 2);
  g_assert_true (water_state_get_scene (again)->moves->shortest);

  g_assert_false (water_state_is_finished (again));
  water_state_play_set_step (again, G_MAXUINT);
  g_assert_true (water_state_is_finished (again));
}

static void
test_shorter_waits (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new (THREE_MOVES), WATER_MODE_FOLLOW);
  const WaterScene *scene = water_state_get_scene (state);

  offer (state, detour, 4);
  water_state_play_set_step (state, 1);
  finish_with (state, by_second);
  assert_following (state, detour, 4, 1);
  g_assert_false (scene->moves->shortest);
  g_assert_nonnull (water_advice_get_better (scene->advice));
  g_assert_true (water_state_play_set_step (state, 0) & WATER_CHANGED_MOVES);
  assert_following (state, by_second, 3, 0);
}

static void
test_bare_step (void)
{
  WaterDocument *document = test_level_new (THREE_MOVES);
  g_autoptr (WaterState) state = NULL;
  g_autoptr (WaterState) again = NULL;

  document->played.step = 2;
  state = test_state_new (document, WATER_MODE_FOLLOW);
  offer (state, by_first, 3);
  g_assert_null (water_state_get_scene (state)->moves);

  water_state_take_findings (state, NULL);
  assert_following (state, by_first, 3, 0);
  g_assert_true (water_state_search_again (state) & WATER_CHANGED_SEARCH);
  finish_with (state, by_second);
  assert_following (state, by_second, 3, 2);
  again = reopen (state);
  assert_following (again, by_second, 3, 2);
}

static WaterState *
open_at_bare_step (const char *level, WaterRule rule, guint step)
{
  WaterDocument *document = test_level_new (level);
  WaterState *state;

  document->level.rule = rule;
  document->played.step = step;
  state = test_state_new (document, WATER_MODE_FOLLOW);
  while (water_state_get_scene (state)->advice->due == WATER_ADVICE_SEARCH_PLAN)
    test_state_search (state);
  return state;
}

/* The moves, two bottles' letters each, are those of the release that saved a step without them. A
 * solver that finds others must give up such a step, in is_step_lost(). */
static void
test_bare_step_finds_its_position (void)
{
  static const char *const released[][2] = {
    { "abcb;ddad;ebeb;acca;dfef;fefc;----;----", "AGCGFAEFCEAHAGCGDADHDAECFEFCEFBEBABE" },
    { "abbc;dcab;cdab;cadd;----;----", "BECEBCABAECADCDABDCBCD" },
    { "abcd;eafd;gehf;gibi;dcdh;ghah;icbe;acfg;beif;----;----",
      "AJBJCBECEJAEBKIKDIDAIDGIGAEGEJCEFEBFCBHCHKIBAIFAFEFCGFDGDCHFHA" },
    { "abcd;ceaf;eghg;aidi;hfed;ahib;gghe;dcic;bbff;----;----",
      "BJIJFIDFADHAFKHKAHAIBAGBGFCGCFCGBCHBDHDKDAEHECEJFEFA" },
    { "abcd;efca;gahi;edjk;bcif;ejkh;hhlj;lemg;ibmn;njad;fkcf;dgmk;gnlb;limn;----;----",
      "DOLOGDDPADJDBJABMAMGNMIMINAIJAJPMJHMLHMLNMHMCNFCFOFPHFGHCGCALCDLDFBDEBENEDIENINHKBKDKOBK"
      "BF" },
    { "abcded;faeedg;bggcgc;cbhcbg;afeffh;dahade;aehfgb;hdbfch;------;------",
      "AIFAFIAJAICABCBIBJFBEFHFHAEHEJHEGHDGDHDADFDHADHAHIFHBFEBFEFICFCDCFACAEGFGBGHGJGE" },
    { "abab;accb;dddb;dcc;----;----", "AEBECEBFDFDCADAEADBD" },
    { "abacd;ba;dddda;cefgc;feg;eba;ccg;----;----", "FHCHBHFBACDAEDEFGIDIDEDFADAHBAEBAEHAGDIG" },
    { "abbc;???a;decd;aeda;dccf;???f;----;----", "EGFG" },
    { "aaba;???c;debb;ddcb;???e;----;----", "DFBD" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (released); i++)
    {
      g_autoptr (WaterState) state = open_at_bare_step (released[i][0], WATER_RULE_WATER, 1);
      const WaterScene *scene = water_state_get_scene (state);
      g_autoptr (GString) moves = g_string_new (NULL);

      for (guint j = 0; j < scene->moves->n_moves; j++)
        g_string_append_printf (moves, "%c%c", 'A' + scene->moves->moves[j].from,
                                'A' + scene->moves->moves[j].to);
      g_assert_cmpstr (moves->str, ==, released[i][1]);
      g_assert_cmpuint (scene->step, ==, 1);
      g_assert_false (water_document_has_note (scene->document, WATER_NOTE_LOST_STEP));
    }
}

static void
test_bare_step_is_lost (void)
{
  static const struct
  {
    const char *level;
    WaterRule rule;
  } cases[] = {
    { THREE_MOVES, WATER_RULE_BALL },
    { THREE_MOVES, WATER_RULE_DRAIN },
    { "aba;cda;eeb;fd;gffbg;db;acgba;----;----", WATER_RULE_WATER }, /* past the first round */
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (WaterState) state = open_at_bare_step (cases[i].level, cases[i].rule, 2);
      const WaterScene *scene = water_state_get_scene (state);

      g_assert_nonnull (scene->moves);
      g_assert_cmpuint (scene->step, ==, 0);
      g_assert_true (water_document_has_note (scene->document, WATER_NOTE_LOST_STEP));
    }
}

/* The file's solution ends with Blue in the two small bottles. */
static void
test_spread_solution_is_retired (void)
{
  WaterDocument *document = test_read_fixture (&water_kind, "fixtures/v1-water-spread.json");
  g_autoptr (WaterState) state = test_state_new (document, WATER_MODE_FOLLOW);
  const WaterScene *scene = water_state_get_scene (state);

  g_assert_null (scene->moves);
  g_assert_cmpuint (scene->document->played.n_pours, ==, 2);
  test_state_search (state);
  g_assert_true (
      water_rules_is_solution (&scene->position, scene->moves->moves, scene->moves->n_moves));
}

/* The first release's solution of this level left a colour spread. */
static void
test_bare_step_of_spread_solution (void)
{
  g_autoptr (WaterState) state = open_at_bare_step ("abba;abba;--;--", WATER_RULE_WATER, 2);
  const WaterScene *scene = water_state_get_scene (state);

  g_assert_false (water_document_has_note (scene->document, WATER_NOTE_LOST_STEP));
  g_assert_cmpuint (scene->document->played.n_pours, ==, 2);
  g_assert_true (water_rules_must_gather (&scene->position));
  g_assert_true (
      water_rules_is_solution (&scene->position, scene->moves->moves, scene->moves->n_moves));
}

static void
test_idle_edits (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new (THREE_MOVES), WATER_MODE_FOLLOW);
  const WaterScene *scene = water_state_get_scene (state);

  test_state_search (state);
  water_state_play_set_step (state, 1);
  water_state_set_mode (state, WATER_MODE_EDIT);
  g_assert_cmphex (water_state_edit_type (state, 1), ==, SOLVENT_CHANGED_VIEW);
  g_assert_cmpuint (scene->editor->cursor.layer, ==, 1);
  g_assert_cmphex (water_state_edit_set_n_bottles (state, 0), ==, SOLVENT_UNCHANGED);
  g_assert_cmphex (water_state_edit_set_capacities (state, 17), ==, SOLVENT_UNCHANGED);
  g_assert_cmphex (water_state_edit_set_capacities (state, 2), ==, SOLVENT_UNCHANGED);
  g_assert_cmphex (water_state_edit_rename_colour (state, "a", NULL), ==, SOLVENT_UNCHANGED);
  g_assert_cmpuint (scene->document->played.step, ==, 1);
}

static void
test_stroke (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new ("abb;baa;"), WATER_MODE_EDIT);
  const SolventChanges edit = SOLVENT_CHANGED_WORK | SOLVENT_CHANGED_FURTHER;

  /* A stroke that starts on its own colour is still an edit of its own. */
  water_state_edit_paint (state, (WaterSlot){ 2, 0 }, 1, FALSE);
  g_assert_cmphex (water_state_edit_paint (state, (WaterSlot){ 0, 0 }, 1, FALSE) & edit, ==, 0);
  g_assert_cmphex (water_state_edit_stroke_to (state, (WaterSlot){ 0, 2 }) & edit, ==,
                   SOLVENT_CHANGED_WORK);
  g_assert_cmphex (water_state_edit_stroke_to (state, (WaterSlot){ 1, 0 }) & edit, ==, edit);
  assert_level (&water_state_get_scene (state)->shown, "aaa;aaa;a--");
}

static void
test_answer (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new ("?a;?b;"), WATER_MODE_FOLLOW);
  const WaterScene *scene = water_state_get_scene (state);
  WaterDocument *at_question;

  test_state_search (state);
  water_state_play_set_step (state, G_MAXUINT);
  g_assert_true (scene->question.open);
  at_question = water_document_copy (scene->document);

  g_assert_true (water_state_edit_type (state, 1) & SOLVENT_CHANGED_WORK);
  g_assert_cmpuint (scene->counts.hidden, ==, 0);
  water_state_revert (state, at_question);
  g_assert_true (scene->question.open);
}

static const char *
name_at (const WaterState *state, guint bottle, guint layer)
{
  const WaterScene *scene = water_state_get_scene (state);

  return water_palette_get_name (&scene->document->palette,
                                 scene->shown.bottles[bottle].layers[layer]);
}

static void
test_typed_keys (void)
{
  g_autoptr (WaterState) state =
      test_state_new (test_level_new ("Honey,Red\nRed,Honey\n-"), WATER_MODE_EDIT);
  const WaterScene *scene = water_state_get_scene (state);

  g_assert_true (water_state_edit_type_key (state, 'h', NULL) & SOLVENT_CHANGED_WORK);
  water_state_edit_type_key (state, 'H', NULL);
  g_assert_cmpstr (name_at (state, 0, 0), ==, "Light Green");
  g_assert_cmpstr (name_at (state, 0, 1), ==, "Light Green");
  g_assert_cmpuint (scene->document->palette.n_colours, ==, 3);

  for (const char *key = "z,ß"; *key != '\0'; key = g_utf8_next_char (key))
    {
      g_autoptr (GError) error = NULL;

      g_assert_cmphex (water_state_edit_type_key (state, g_utf8_get_char (key), &error), ==,
                       SOLVENT_UNCHANGED);
      g_assert_nonnull (error);
    }

  water_state_edit_correct_by_key (state, 'k', NULL);
  g_assert_cmpstr (name_at (state, 1, 0), ==, "Dark Blue");
  g_assert_cmpuint (scene->editor->cursor.layer, ==, 0);
}

/* A colour that has not been seen is an answer only where the counts leave room for one. */
static void
test_typed_answer (void)
{
  static const char *const levels[] = { "?a;?b;", "?a;?a;" };

  for (guint has_room = FALSE; has_room <= TRUE; has_room++)
    {
      g_autoptr (WaterState) state =
          test_state_new (test_level_new (levels[has_room]), WATER_MODE_FOLLOW);
      const WaterScene *scene = water_state_get_scene (state);
      g_autoptr (GError) error = NULL;

      test_state_search (state);
      water_state_play_set_step (state, G_MAXUINT);
      g_assert_true (scene->question.open);
      water_state_edit_type_key (state, 'h', &error);
      g_assert_cmpint (error == NULL, ==, has_room);
      g_assert_cmpint (scene->question.open, ==, !has_room);
      g_assert_cmpuint (scene->document->palette.n_colours, ==, 2);
    }
}

static void
test_dead_end (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new ("ab;ba"), WATER_MODE_FOLLOW);
  const WaterScene *scene = water_state_get_scene (state);

  test_state_search (state);
  g_assert_true (scene->lost);
  g_assert_cmpint (scene->advice->extra.status, ==, WATER_STATUS_SOLVED);
  g_assert_true (water_state_edit_add_bottles (state) & WATER_CHANGED_SEARCH);
  test_state_search (state);
  g_assert_cmpuint (scene->moves->n_moves, ==, 3);
}

static void
pour (WaterState *state, guint from, guint to)
{
  water_state_play_pick (state, from);
  water_state_play_pick (state, to);
  test_state_search (state);
}

static void
test_another_pour_in_follow (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new ("ab;ba;;"), WATER_MODE_FOLLOW);
  const WaterScene *scene = water_state_get_scene (state);

  finish_with (state, by_first);
  pour (state, 0, 2);
  assert_following (state, by_first, 3, 1);
  pour (state, 1, 3);
  assert_level (&scene->shown, "a-;b-;b-;a-");
  g_assert_cmpuint (scene->document->played.n_pours, ==, 2);
  g_assert_cmpuint (scene->moves->n_moves, ==, 2);
  g_assert_cmpint (scene->document->mode, ==, WATER_MODE_FOLLOW);
}

static void
test_play_keeps_the_position (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new (THREE_MOVES), WATER_MODE_FOLLOW);
  const WaterScene *scene = water_state_get_scene (state);

  finish_with (state, by_first);
  water_state_play_set_step (state, 1);
  water_state_set_mode (state, WATER_MODE_PLAY);
  assert_level (&scene->shown, "a-;ba;b-");
  water_state_set_mode (state, WATER_MODE_FOLLOW);
  assert_level (&scene->shown, "a-;ba;b-");
}

static void
test_hints (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new (THREE_MOVES), WATER_MODE_PLAY);
  const WaterScene *scene = water_state_get_scene (state);

  finish_with (state, by_first);
  water_state_play_hint (state);
  water_state_play_pick (state, 1);
  g_assert_null (scene->marked);
  g_assert_cmpint (scene->player->held, ==, 1);

  while (!scene->won)
    {
      water_state_play_hint (state);
      g_assert_true (water_state_play_pick (state, scene->marked->to) & WATER_CHANGED_MOTION);
      test_state_search (state);
    }
  g_assert_cmpuint (scene->document->played.n_pours, ==, 3);
  g_assert_cmpuint (scene->document->played.n_hints, ==, 4);
}

/* Mostly commands that keep the level valid, since little can be done with one that is not. */
static SolventChanges
give_random_command (WaterState *state, SolventRandom *random)
{
  guint n = solvent_random_below (random, 6), m = solvent_random_below (random, 5);
  gboolean planning = water_state_get_scene (state)->advice->due == WATER_ADVICE_SEARCH_PLAN;

  switch (solvent_random_below (random, 50))
    {
    case 0:
      return water_state_edit_type (state, m == 0 ? WATER_HIDDEN : n);
    case 1:
      return m < 2 ? water_state_edit_erase (state, m) : water_state_answer_confirm (state);
    case 2:
      return water_state_edit_stroke_to (state, (WaterSlot){ n, m });
    case 3:
      return water_state_edit_set_n_bottles (state, n + 2);
    case 4:
      return water_state_edit_set_capacity (state, n);
    case 5:
      return water_state_edit_set_rule (state, m);
    case 6:
      return m < 3 ? water_state_edit_set_n_rows (state, n)
                   : water_state_edit_toggle_row_break (state);
    case 7:
      return m == 0 ? water_state_edit_remove_colour (state) : water_state_edit_flip (state);
    case 8:
      return water_state_edit_add_colour (state, "Teal", n);
    case 9:
      return water_state_edit_move_cursor (state, n);
    case 10:
      return m < 3 ? water_state_play_restart (state) : water_state_play_go_back (state);
    case 11:
      return water_state_put_down (state);
    case 12:
      return water_state_play_hint (state);
    case 13:
      return planning ? water_state_take_findings (state, NULL) : water_state_search_again (state);
    case 14:
      return water_state_play_answer_carried (state);
    case 15:
    case 16:
      return water_state_obstacle_add (state, n + m % 2);
    case 17:
      return m < 2 ? water_state_obstacle_remove (state, m)
                   : water_state_obstacle_change (state, m - 2);
    case 18:
      return m < 2 ? water_state_obstacle_set_number (state, n) : water_state_edit_press (state, n);
    case 19:
      return m < 2 ? water_state_play_answer_empty (state)
                   : water_state_edit_toggle_selected (state, n);
    case 20:
      return m < 2 ? water_state_edit_toggle_whole_pours (state)
                   : water_state_edit_choose_colour (state, n);
    case 21:
      return water_state_pointer_press (state, (WaterPress){ { n, m }, n == m, n + m == 5 });
    case 22:
      return m < 2 ? water_state_pointer_drag (state, (WaterSlot){ n, m })
                   : water_state_pointer_release (state, (WaterSlot){ n, m });
    case 23:
      return m < 3 ? water_state_retry_confirm (state) : water_state_retry_deny (state);
    case 24:
      return water_state_retry_set_habits (state, (WaterHabits){ n, m == 0 });
    default:
      break;
    }
  switch (solvent_random_below (random, 5))
    {
    case 0:
      return water_state_set_mode (state, n % 3);
    case 1:
      return water_state_play_set_step (state, n);
    case 2:
      return water_state_play_pick (state, n);
    case 3:
      return water_state_edit_choose_colour (state, m);
    default:
      return test_state_search (state);
    }
}

static void
check_random_command (WaterState *state, SolventRandom *random)
{
  const WaterScene *scene = water_state_get_scene (state);
  g_autofree WaterScene *before = g_memdup2 (scene, sizeof *scene);
  g_autoptr (WaterDocument) document = water_document_copy (scene->document);
  g_autoptr (GBytes) saved = save (state);
  WaterAdviceSearch due = scene->advice->due;
  SolventChanges changes = give_random_command (state, random);
  g_autoptr (GBytes) saved_after = save (state);
  g_autoptr (WaterState) again = reopen (state);
  WaterLevel end = scene->position;

  if (changes == SOLVENT_UNCHANGED)
    g_assert_cmpmem (before, sizeof *before, scene, sizeof *scene);
  if (!(changes & (SOLVENT_CHANGED_WORK | SOLVENT_CHANGED_PLACE)))
    g_assert_true (g_bytes_equal (saved, saved_after));
  if (changes & SOLVENT_CHANGED_WORK)
    g_assert_false (water_document_has_same_work (document, scene->document));
  if (!(changes & WATER_CHANGED_SEARCH))
    g_assert_cmpint (due, ==, scene->advice->due);

  g_assert_true (water_scene_has_slot (scene, scene->editor->cursor));
  g_assert_cmpmem (&water_state_get_scene (again)->shown, sizeof end,
                   scene->player->n_back > 0 ? &scene->position : &scene->shown, sizeof end);
  g_assert_cmpuint (scene->n_made, <=, scene->n_steps);
  for (guint i = 0; scene->moves != NULL && i < scene->moves->n_moves; i++)
    g_assert_cmpuint (water_rules_pour (&end, scene->moves->moves[i]), >, 0);
  if (scene->moves != NULL && scene->moves->status == WATER_STATUS_SOLVED)
    g_assert_true (water_rules_is_sorted (&end));
}

static void
test_random_commands (void)
{
  static const char *const levels[] = { "abc;bca;cab;;", "??a;??b;;", "?ab;?bc;?ca;;", "ab;ba",
                                        "# obstacle: closed 1 until colour a\n???;abb;aab;;" };

  for (guint seed = 0; seed < 100; seed++)
    {
      g_autoptr (WaterState) state =
          test_state_new (test_level_new (levels[seed % G_N_ELEMENTS (levels)]), WATER_MODE_FOLLOW);
      SolventRandom random = { seed };

      for (guint i = 0; i < 60; i++)
        check_random_command (state, &random);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/state/followed-moves-stay", test_followed_moves_stay);
  g_test_add_func ("/water/state/shorter-waits", test_shorter_waits);
  g_test_add_func ("/water/state/bare-step", test_bare_step);
  g_test_add_func ("/water/state/bare-step-found", test_bare_step_finds_its_position);
  g_test_add_func ("/water/state/bare-step-lost", test_bare_step_is_lost);
  g_test_add_func ("/water/state/spread-solution", test_spread_solution_is_retired);
  g_test_add_func ("/water/state/bare-step-spread", test_bare_step_of_spread_solution);
  g_test_add_func ("/water/state/idle-edits", test_idle_edits);
  g_test_add_func ("/water/state/stroke", test_stroke);
  g_test_add_func ("/water/state/answer", test_answer);
  g_test_add_func ("/water/state/typed-keys", test_typed_keys);
  g_test_add_func ("/water/state/typed-answer", test_typed_answer);
  g_test_add_func ("/water/state/dead-end", test_dead_end);
  g_test_add_func ("/water/state/another-pour-in-follow", test_another_pour_in_follow);
  g_test_add_func ("/water/state/play-keeps-the-position", test_play_keeps_the_position);
  g_test_add_func ("/water/state/hints", test_hints);
  g_test_add_func ("/water/state/random-commands", test_random_commands);
  return g_test_run ();
}
