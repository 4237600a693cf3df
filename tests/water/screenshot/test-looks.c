/* Looks that the tests' own painter lacks. The trainer drew these pictures, from seeds that it does
 * not train on. */
#include "core/water/document/open-question.h"
#include "core/water/kind.h"
#include "core/water/rules/obstacle.h"
#include "sketch.h"
#include "support.h"

static WaterDocument *
assert_reads (const char *name, const char *sketch, WaterRule rule)
{
  g_autofree char *path = g_build_filename ("water", "screenshot", name, NULL);
  WaterDocument *document = test_read_fixture (&water_kind, path);
  g_autofree char *seen = sketch_format (&document->level);

  g_assert_cmpstr (seen, ==, sketch);
  g_assert_cmpint (document->level.rule, ==, rule);
  return document;
}

static void
test_vases (void)
{
  g_autoptr (WaterDocument) document =
      assert_reads ("vases.jpg", "aaaa bbb. bcc. c... c...", WATER_RULE_WATER);

  g_assert_cmpint (water_open_question_find (document), ==, WATER_OPEN_QUESTION_NONE);
}

static void
test_lifted_ball (void)
{
  water_document_free (
      assert_reads ("lifted-ball.jpg", "???a ???b c... d... b??d ?a..", WATER_RULE_BALL));
}

/* Nothing shows what melts it, so that is asked, and the question outlasts a saved file. */
static void
test_ice (void)
{
  g_autoptr (WaterDocument) document =
      assert_reads ("ice.jpg", "aa.. .... bccc dddd ea.. bbbc eeea", WATER_RULE_WATER);

  g_assert_cmphex (document->picture.unknown_covers & ~WATER_BIT (5), ==, WATER_BIT (0));
  /* The ice on this one is faint, so a doubt will do. */
  g_assert_true (document->picture.unknown_covers & WATER_BIT (5) ||
                 document->picture.doubtful[5] != 0);
  g_assert_cmpint (water_obstacle_get_appearance (&document->level.obstacles[0]), ==,
                   WATER_APPEARANCE_FIXED);
  test_assert_round_trip (&water_kind, document);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/looks/vases", test_vases);
  g_test_add_func ("/looks/lifted-ball", test_lifted_ball);
  g_test_add_func ("/looks/ice", test_ice);
  return g_test_run ();
}
