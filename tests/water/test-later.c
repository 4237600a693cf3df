#include "levels.h"
#include "states.h"

#include "core/base/random.h"
#include "core/water/document/play.h"
#include "core/water/generate/deal.h"
#include "core/water/later/later-picture.h"
#include "core/water/page/state-play.h"
#include "core/water/planner/hidden.h"
#include "core/water/rules/obstacle.h"
#include "core/water/rules/rules.h"

static WaterDocument *
take (const WaterDocument *open, const char *text, gboolean insists)
{
  g_autoptr (WaterDocument) later = test_level_new (text);
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);

  return water_later_picture_take (open, later, insists, budget, NULL);
}

static void
test_proved_layers (void)
{
  g_autoptr (WaterDocument) open = test_level_new ("??a;??b;??c;---;---");
  g_autoptr (WaterDocument) seen = take (open, "?bb;?c-;??c;a--;---", FALSE);
  g_autoptr (WaterDocument) impossible = take (open, "?b-;?c-;??a;c--;b--", FALSE);

  assert_level (&seen->level, "?ab;?ca;??c;---;---");
  g_assert_cmpuint (seen->played.n_pours, ==, 2);
  g_assert_cmpuint (seen->played.n_inferred, ==, 2);
  g_assert_null (impossible);
}

static void
test_slip (void)
{
  static const WaterMove line[] = { { 0, 3 }, { 1, 0 }, { 2, 1 } };
  g_autoptr (WaterDocument) open = test_level_new ("abc;cab;bca;---;---");
  g_autoptr (WaterDocument) slipped = NULL, followed = NULL;

  water_play_follow (open, line, G_N_ELEMENTS (line), 2);
  followed = take (open, "abb;ca-;bca;c--;---", FALSE);
  g_assert_cmpuint (followed->played.n_pours, ==, 2);
  g_assert_cmpuint (followed->played.n_inferred, ==, 0);

  slipped = take (open, "abb;ca-;bc-;c--;a--;-", FALSE);
  g_assert_cmpuint (slipped->level.n_bottles, ==, 6);
  g_assert_cmpuint (slipped->played.n_inferred, ==, 3);
  g_assert_cmpmem (&slipped->played.pours[2].move, 2, "\2\4", 2);
}

static void
test_another_level (void)
{
  g_autoptr (WaterDocument) open = test_level_new ("abc;cab;bca;---;---");
  g_autoptr (WaterDocument) forced = take (open, "acb;cab;bca;---;---", TRUE);
  WaterLevel position;

  g_assert_null (take (open, "acb;cab;bca;---;---", FALSE));
  g_assert_null (take (open, "abc;cab;bca;---", TRUE));
  water_play_get_position (forced, &position);
  assert_level (&position, "abc;bac;cba;---;---");
  test_level_check_round_trips (forced);
}

/* A game in progress: what its screen shows, and what is really there. */
typedef struct
{
  WaterLevel shown, truth;
  gboolean carries;
  gboolean shows_opened; /* all of a covered bottle, and not just its top */
} Phone;

static void
show_tops (Phone *phone)
{
  guint bottle, layer;

  while (water_hidden_find_exposed (&phone->shown, &bottle, &layer))
    if (phone->shows_opened && (water_level_find_covered (&phone->shown) & WATER_BIT (bottle)))
      phone->shown.bottles[bottle] = phone->truth.bottles[bottle];
    else
      phone->shown.bottles[bottle].layers[layer] = phone->truth.bottles[bottle].layers[layer];
}

static void
tap_at_random (Phone *phone, SolventRandom *random)
{
  for (guint attempt = 0; attempt < 200; attempt++)
    {
      WaterMove move = { solvent_random_below (random, phone->shown.n_bottles),
                         solvent_random_below (random, phone->shown.n_bottles) };
      guint amount = water_rules_measure_pour (&phone->shown, move);

      if (amount == 0 || water_rules_measure_pour (&phone->truth, move) == 0)
        continue;
      for (amount = phone->carries ? water_rules_measure_pour (&phone->truth, move) : amount;
           amount > 0; amount--)
        {
          g_assert_true (water_rules_pour_part (&phone->truth, move, 1));
          g_assert_true (water_rules_pour_part (&phone->shown, move, 1));
          show_tops (phone);
        }
      return;
    }
}

static void
assert_agrees (const WaterBottle *known, const WaterLevel *truth)
{
  for (guint i = 0; i < truth->n_bottles; i++)
    for (guint j = 0; j < WATER_MAX_LAYERS; j++)
      if (known[i].layers[j] != WATER_HIDDEN)
        g_assert_cmpuint (known[i].layers[j], ==, truth->bottles[i].layers[j]);
}

/* Returns how many of its pictures were explained move by move. */
static guint
check_random_game (guint seed)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  WaterRecipe recipe = {
    seed % 3,
    4,
    4,
    2,
    .seed = seed,
    .hidden = TRUE,
    .appearances =
        seed % 4 == 0 ? WATER_BIT (seed % 3 == 0 ? WATER_APPEARANCE_BOX : WATER_APPEARANCE_BAG) : 0
  };
  g_autoptr (WaterDocument) open = water_deal (&recipe, budget, NULL);
  Phone first = { open->level, open->level, seed / 4 % 2,
                  recipe.rule == WATER_RULE_DRAIN || seed % 5 < 2 },
        phone;
  SolventRandom random = { seed };
  guint explained = 0;

  memcpy (first.truth.bottles, open->deal.secrets, sizeof open->deal.secrets);
  memset (open->deal.secrets, 0, sizeof open->deal.secrets);
  phone = first;
  for (guint picture = 0; picture < 5; picture++)
    {
      g_autoptr (WaterDocument) later = water_document_copy (open);
      g_autoptr (WaterDocument) before = open;
      g_autoptr (GError) error = NULL;
      WaterLevel position;

      if (picture == 3)
        phone = first;
      for (guint n = 1 + solvent_random_below (&random, 5); n > 0; n--)
        tap_at_random (&phone, &random);
      later->level = phone.shown;
      open = water_later_picture_take (before, later, FALSE, budget, &error);
      g_assert_no_error (error);

      g_assert_cmpuint (water_play_get_position (open, &position), ==, open->played.n_pours);
      assert_agrees (open->level.bottles, &first.truth);
      assert_agrees (position.bottles, &phone.truth);
      assert_agrees (phone.shown.bottles, &position);
      assert_agrees (before->level.bottles, &open->level);
      g_assert_cmphex (water_rules_get_standing (&position), ==,
                       water_rules_get_standing (&phone.shown));
      test_level_check_round_trips (open);
      explained += !open->played.resumed.is_set;
    }
  return explained;
}

static void
test_random_games (void)
{
  guint n_games = g_test_thorough () ? 600 : 36, explained = 0;

  for (guint seed = 0; seed < n_games; seed++)
    explained += check_random_game (seed);
  g_test_message ("%u of %u pictures were explained move by move", explained, 5 * n_games);
  g_assert_cmpuint (explained, >, 3 * n_games);
}

static void
test_what_is_under_way (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new ("ab;ba;--"), WATER_MODE_FOLLOW);
  const WaterScene *scene = water_state_get_scene (state);

  test_state_search (state);
  g_assert_cmpint (water_scene_get_activity (scene, FALSE), ==, SOLVENT_ACTIVITY_IDLE);
  g_assert_cmpint (water_scene_get_activity (scene, TRUE), ==, SOLVENT_ACTIVITY_PLAYING);
  water_state_play_set_step (state, 1);
  g_assert_cmpint (water_scene_get_activity (scene, FALSE), ==, SOLVENT_ACTIVITY_PLAYING);
  water_state_play_set_step (state, 3);
  g_assert_cmpint (water_scene_get_activity (scene, TRUE), ==, SOLVENT_ACTIVITY_IDLE);
  water_state_set_mode (state, WATER_MODE_EDIT);
  g_assert_cmpint (water_scene_get_activity (scene, FALSE), ==, SOLVENT_ACTIVITY_BUSY);
}

static void
test_what_is_sure (void)
{
  g_autoptr (WaterDocument) level = test_level_new ("ab;ba;--");
  g_autoptr (WaterDocument) one_colour = test_level_new ("a-;a-;--");

  g_assert_true (water_kind.is_surely_read (level));
  g_assert_false (water_kind.is_surely_read (one_colour));
  level->picture.doubtful[0] = 1;
  g_assert_false (water_kind.is_surely_read (level));
  level->picture.doubtful[0] = 0;
  level->picture.misread = TRUE;
  g_assert_false (water_kind.is_surely_read (level));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/later/proved-layers", test_proved_layers);
  g_test_add_func ("/water/later/slip", test_slip);
  g_test_add_func ("/water/later/another-level", test_another_level);
  g_test_add_func ("/water/later/random-games", test_random_games);
  g_test_add_func ("/water/later/under-way", test_what_is_under_way);
  g_test_add_func ("/water/later/sure", test_what_is_sure);
  return g_test_run ();
}
