#include "levels.h"

#include "core/water/document/play.h"

static void
test_version_1 (void)
{
  g_autoptr (WaterDocument) document = test_read_fixture (&water_kind, "fixtures/v1-water.json");
  WaterLevel position;

  g_assert_cmpint (document->level.rule, ==, WATER_RULE_DRAIN);
  assert_level (&document->level, "aa?;b?b;---;--");
  g_assert_cmpuint (document->palette.n_colours, ==, 3);
  g_assert_cmpuint (document->level.bottles[0].layers[0], ==, 2);
  g_assert_cmpstr (document->palette.swatches[2].name, ==, "Sea");
  g_assert_cmphex (document->palette.swatches[2].rgb, ==, 0x0b8088);
  g_assert_cmpmem (document->rows.lengths, document->rows.count, "\3\1", 2);
  g_assert_cmphex (document->learned[0], ==, 2);
  g_assert_cmphex (document->picture.doubtful[1], ==, 4);
  g_assert_cmpuint (document->played.step, ==, 1);
  g_assert_cmpint (document->mode, ==, WATER_MODE_PLAY);
  water_play_get_position (document, &position);
  assert_level (&position, "a?-;b?b;a--;--");
  test_level_check_round_trips (document);
}

static void
test_version_2 (void)
{
  g_autoptr (WaterDocument) document = test_read_fixture (&water_kind, "fixtures/v2-water.json");
  const WaterObstacle expected[] = {
    { 4, .kind = WATER_OBSTACLE_CLOSED, .until = WATER_UNTIL_COLOUR, .until_colour = 1 },
    { 4, .kind = WATER_OBSTACLE_CLOSED, .until = WATER_UNTIL_KEY },
    { 4, .kind = WATER_OBSTACLE_CLOSED, .until = WATER_UNTIL_COLOURS, .until_colours = 2 },
    { 24, 24, WATER_OBSTACLE_RECEIVE_ONLY, .until = WATER_UNTIL_BOTTLES },
    { 32, .kind = WATER_OBSTACLE_ONE_COLOUR, .colour = 2 },
  };

  assert_level (&document->level, "ab;ba;??;--;--;--");
  g_assert_cmpmem (document->level.obstacles, document->level.n_obstacles * sizeof *expected,
                   expected, sizeof expected);
  g_assert_true (document->level.whole_pours && document->pegs);
  g_assert_cmpmem (document->deal.secrets[2].layers, 2, "\3\3", 2);
  g_assert_cmpuint (document->deal.number, ==, 9);
  g_assert_cmpuint (document->played.n_hints, ==, 2);
  test_level_check_round_trips (document);
}

static WaterDocument *
read_members (const char *members, GError **error)
{
  g_autofree char *text = g_strdup_printf (
      "{\"format\": \"solvent\", \"version\": 1, \"puzzle\": \"water\", "
      "\"bottles\": [[\"0\", \"b\"], [\"b\", \"b\", \"b\"], [\"Empty\", \"Empty\"]]%s}",
      members);

  return test_read_text (&water_kind, text, error);
}

static void
test_half_done (void)
{
  g_autoptr (WaterDocument) document = read_members ("", NULL);

  assert_level (&document->level, "ab;bbb;--");
  test_level_check_round_trips (document);
}

static void
test_damaged (void)
{
  static const char *const cases[][2] = {
    { ", \"rule\": \"sand\"", "The rule must be" },
    { ", \"rows\": [2]", "“rows” does not add up" },
    { ", \"rows\": [2, 2]", "“rows” does not add up" },
    { ", \"played\": [[1, 3, 1], [1, 3, 1]]", "Move 2 of “played”" },
    { ", \"played\": [[1, 3, 2]]", "Move 1 of “played”" },
    { ", \"played\": [[1, 9, 1]]", "Move 1 of “played”" },
    { ", \"played\": [[1, 3]]", "must hold 3 numbers" },
    { ", \"solution\": [[1, 3], [1, 3]]", "Move 2 of “solution”" },
    { ", \"solution\": [[1, 3]]", "“solution” does not sort" },
    { ", \"learned\": [[1, 3]]", "layer 3 of bottle 1" },
    { ", \"mode\": \"fly\"", "“mode” must be" },
    { ", \"palette\": [{\"name\": \"b\", \"rgb\": \"red\"}]", "#rrggbb" },
    { ", \"palette\": [{\"name\": \"empty\", \"rgb\": \"#000000\"}]", "cannot be a colour’s name" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_members (cases[i][0], &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_longest_game (void)
{
  g_autoptr (WaterDocument) document = test_level_new ("aa;");

  for (guint i = 0; i < WATER_MAX_POURS; i++)
    g_assert_cmpuint (water_play_pour (document, (WaterMove){ i % 2, 1 - i % 2 }), ==, 2);
  g_assert_cmpuint (water_play_pour (document, (WaterMove){ 0, 1 }), ==, 0);
  test_level_check_round_trips (document);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/saved/version-1", test_version_1);
  g_test_add_func ("/water/saved/version-2", test_version_2);
  g_test_add_func ("/water/saved/half-done", test_half_done);
  g_test_add_func ("/water/saved/damaged", test_damaged);
  g_test_add_func ("/water/saved/longest-game", test_longest_game);
  return g_test_run ();
}
