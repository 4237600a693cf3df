/* Pictures of simulated games, joined to the level that is open. With -m thorough, this also gives
 * the rates in docs/water-solver.md. */
#include "levels.h"

#include "core/base/random.h"
#include "core/water/document/play.h"
#include "core/water/generate/deal.h"
#include "core/water/later/later-picture.h"
#include "core/water/planner/hidden.h"
#include "core/water/rules/obstacle.h"
#include "core/water/rules/rules.h"
#include "core/water/solver/solve.h"

/* A game in progress: what its screen shows, and what is really there. */
typedef struct
{
  WaterLevel shown, truth;
  gboolean carries;
  gboolean shows_opened;  /* all of a covered bottle, and not just its top */
  gboolean counts_hidden; /* a bottle is finished even while it hides layers */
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

static gboolean
tap (Phone *phone, WaterMove move)
{
  guint seen = water_rules_measure_pour (&phone->shown, move);
  guint all = water_rules_measure_pour (&phone->truth, move);

  if (seen == 0 || all == 0)
    return FALSE;
  for (guint amount = phone->carries ? all : seen; amount > 0; amount--)
    {
      g_assert_true (water_rules_pour_part (&phone->truth, move, 1));
      g_assert_true (water_rules_pour_part (&phone->shown, move, 1));
      phone->shown.lifted |= phone->counts_hidden ? phone->truth.lifted : 0;
      show_tops (phone);
    }
  return TRUE;
}

static void
tap_at_random (Phone *phone, SolventRandom *random)
{
  for (guint attempt = 0; attempt < 200; attempt++)
    {
      guint from = solvent_random_below (random, phone->shown.n_bottles);

      if (tap (phone, (WaterMove){ from, solvent_random_below (random, phone->shown.n_bottles) }))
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
                  recipe.rule == WATER_RULE_DRAIN || seed % 5 < 2, seed / 8 % 2 },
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
      g_autoptr (WaterJoin) join = NULL;
      WaterLevel position;

      if (picture == 3)
        phone = first;
      for (guint n = 1 + solvent_random_below (&random, 5); n > 0; n--)
        tap_at_random (&phone, &random);
      later->level = phone.shown;
      join = water_later_picture_join (before, later, FALSE, budget, &error);
      g_assert_no_error (error);
      g_assert_false (join->earlier);
      open = g_steal_pointer (&join->document);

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

/* What the screen shows after each move of a game that goes well, and then perhaps astray. */
typedef struct
{
  WaterLevel truth; /* at the start */
  GArray *screens;  /* of WaterLevel; the first is the start */
} Game;

static void
game_clear (Game *game)
{
  g_array_unref (game->screens);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Game, game_clear)

static Game
play_game (guint n_colours, SolventRandom *random)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  WaterRecipe recipe = { WATER_RULE_WATER, n_colours, 4, 2, .seed = solvent_random_next (random) };
  Game game = { .screens = g_array_new (FALSE, FALSE, sizeof (WaterLevel)) };
  g_autoptr (WaterSolution) solution = NULL;
  Phone phone = { .carries = TRUE };

  water_generator_shuffle (&recipe, &game.truth);
  solution = water_solve_within (&game.truth, (WaterEffort){ .any_solution = TRUE }, budget, NULL);
  phone.shown = phone.truth = game.truth;
  for (guint i = 0; i < n_colours; i++)
    memset (phone.shown.bottles[i].layers, WATER_HIDDEN, recipe.capacity - 1);

  g_array_append_val (game.screens, phone.shown);
  for (guint i = 0, n = solvent_random_below (random, solution->n_moves + 1); i < n; i++)
    if (tap (&phone, solution->moves[i]))
      g_array_append_val (game.screens, phone.shown);
  for (guint n = 1 + solvent_random_below (random, 3); n > 0; n--)
    {
      tap_at_random (&phone, random);
      g_array_append_val (game.screens, phone.shown);
    }
  return game;
}

/* The picture after @n_moves, or after the last move. Every game has the same palette. */
static WaterDocument *
take_picture (const Game *game, guint n_moves)
{
  WaterDocument *picture = water_document_new (&game->truth);

  picture->level = g_array_index (game->screens, WaterLevel, MIN (n_moves, game->screens->len - 1));
  return picture;
}

typedef struct
{
  guint joined, asked, refused;
} Tally;

/* Takes @picture. Returns the open level as Same Level would leave it, or NULL. */
static WaterDocument *
show (const WaterDocument *open, WaterDocument *picture, Tally *tally)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (WaterJoin) join = water_later_picture_join (open, picture, FALSE, budget, NULL);

  water_document_free (picture);
  tally->refused += join == NULL;
  tally->joined += join != NULL && join->sure;
  tally->asked += join != NULL && !join->sure;
  return join != NULL ? g_steal_pointer (&join->document) : NULL;
}

typedef enum
{
  CASE_LATER,
  CASE_RESTARTED,
  CASE_FREQUENT,
  CASE_OTHER,
  CASE_OTHER_AFTER_FREQUENT,
  N_CASES,
} Case;

static void
show_games (guint n_colours, SolventRandom *random, Tally tallies[N_CASES])
{
  g_auto (Game) game = play_game (n_colours, random);
  g_auto (Game) other = play_game (n_colours, random);
  g_autoptr (WaterDocument) start = take_picture (&game, 0);
  g_autoptr (WaterDocument) last = take_picture (&game, G_MAXUINT);
  g_autoptr (WaterDocument) later = show (start, water_document_copy (last), &tallies[CASE_LATER]);
  g_autoptr (WaterDocument) restarted =
      show (last, take_picture (&game, 0), &tallies[CASE_RESTARTED]);
  g_autoptr (WaterDocument) followed = water_document_copy (start);
  g_autoptr (WaterDocument) mistaken = NULL;

  g_assert_nonnull (later);
  assert_agrees (later->level.bottles, &game.truth);
  g_assert_nonnull (restarted);
  if (water_play_is_at_start (restarted))
    assert_agrees (restarted->level.bottles, &game.truth);

  for (guint n_moves = 3; n_moves < game.screens->len; n_moves += 3)
    {
      g_autoptr (WaterDocument) before = followed;

      followed = show (before, take_picture (&game, n_moves), &tallies[CASE_FREQUENT]);
      g_assert_nonnull (followed);
      assert_agrees (followed->level.bottles, &game.truth);
    }

  mistaken = show (start, take_picture (&other, G_MAXUINT), &tallies[CASE_OTHER]);
  g_clear_pointer (&mistaken, water_document_free);
  mistaken = show (followed, take_picture (&other, G_MAXUINT), &tallies[CASE_OTHER_AFTER_FREQUENT]);
}

static void
test_same_or_other (void)
{
  static const char *const names[] = { "a later picture", "the start, after a later picture",
                                       "a picture every third move", "another level",
                                       "another level, after a picture every third move" };
  guint n_colours = g_test_thorough () ? 7 : 5, n_games = g_test_thorough () ? 200 : 10;
  SolventRandom random = { n_colours };
  Tally tallies[N_CASES] = { 0 };

  for (guint i = 0; i < n_games; i++)
    show_games (n_colours, &random, tallies);
  for (Case i = 0; i < N_CASES; i++)
    g_test_message ("%s: %u joined, %u asked, %u refused", names[i], tallies[i].joined,
                    tallies[i].asked, tallies[i].refused);
  g_assert_cmpuint (tallies[CASE_OTHER].joined, <=, n_games / 100);
  g_assert_cmpuint (tallies[CASE_OTHER_AFTER_FREQUENT].joined, <=, n_games / 50);
  g_assert_cmpuint (tallies[CASE_FREQUENT].joined, >, tallies[CASE_FREQUENT].asked);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/later-games/random", test_random_games);
  g_test_add_func ("/water/later-games/same-or-other", test_same_or_other);
  return g_test_run ();
}
