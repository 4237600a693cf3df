#include "levels.h"

#include "core/water/document/edit.h"
#include "core/water/document/play.h"

#define assert_position(document, expected)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    WaterLevel position;                                                                           \
    water_play_get_position ((document), &position);                                               \
    assert_level (&position, (expected));                                                          \
  }                                                                                                \
  G_STMT_END

static const WaterMove first_to_third = { 0, 2 };

static void
test_left_behind (void)
{
  g_autoptr (WaterDocument) document = test_level_new ("??a;??b;;");
  guint16 marks[WATER_MAX_BOTTLES];
  guint bottle, layer;

  g_assert_false (water_play_find_uncovered (document, &bottle, &layer));
  water_play_pour (document, first_to_third);
  g_assert_true (water_play_find_uncovered (document, &bottle, &layer));
  water_play_learn (document, bottle, layer, 1);
  assert_position (document, "?a-;??b;a--;---");
  test_level_check_round_trips (document);
  g_assert_cmpuint (water_play_find_remembered (document, NULL, 0, marks), ==, 0);

  /* After a restart the colour is known, but the game hides it again. */
  water_play_rewind (document, 0);
  assert_position (document, "?aa;??b;---;---");
  g_assert_cmpuint (water_play_find_remembered (document, NULL, 0, marks), ==, 1);
  g_assert_cmphex (marks[0], ==, 2);
  g_assert_cmpuint (water_play_find_remembered (document, &first_to_third, 1, marks), ==, 0);
}

static void
test_carried (void)
{
  g_autoptr (WaterDocument) document = test_level_new ("??a;??b;--;---");

  water_play_pour (document, first_to_third);
  g_assert_cmpuint (water_play_get_carriable (document, 0), ==, 1);
  g_assert_cmpuint (water_play_get_carriable (document, 1), ==, WATER_EMPTY);
  water_play_learn_carried (document, 0);
  assert_position (document, "?--;??a;bb;---");
  assert_level (&document->level, "?aa;??b;--;---");

  /* The target is now full. */
  g_assert_cmpuint (water_play_get_carriable (document, 0), ==, WATER_EMPTY);
}

static void
test_drained (void)
{
  guint16 marks[WATER_MAX_BOTTLES];
  g_autoptr (WaterDocument) document = test_level_new ("a??;b??;;");

  water_edit_set_rule (document, WATER_RULE_DRAIN);
  water_play_pour (document, first_to_third);
  water_play_learn_carried (document, 0);
  water_play_learn (document, 0, 0, 2);
  assert_level (&document->level, "aab;b??;---;---");
  g_assert_cmphex (document->learned[0], ==, 6);

  water_play_rewind (document, 0);
  water_play_find_remembered (document, NULL, 0, marks);
  g_assert_cmphex (marks[0], ==, 6);
}

static void
test_deduce (void)
{
  g_autoptr (WaterDocument) open = test_level_new ("?a;?b;");
  g_autoptr (WaterDocument) forced = test_level_new ("?aa;?ba;");

  g_assert_cmpuint (water_play_deduce (open), ==, 0);
  g_assert_cmpuint (water_play_deduce (forced), ==, 2);
  assert_level (&forced->level, "abb;aab;---");
  g_assert_cmphex (forced->learned[1], ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/play/left-behind", test_left_behind);
  g_test_add_func ("/water/play/carried", test_carried);
  g_test_add_func ("/water/play/drained", test_drained);
  g_test_add_func ("/water/play/deduce", test_deduce);
  return g_test_run ();
}
