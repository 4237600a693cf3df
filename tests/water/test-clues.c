#include "levels.h"

#include "core/water/document/open-question.h"
#include "core/water/text/read.h"

#define CODE "tubes = [[a, b], [b, c], [c, a], []]\n"
#define AS_LISTED "ab;bc;ca;--"
#define FLIPPED "ab;ca;bc;--"
#define BLANKS "\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n"

typedef enum
{
  SHOWN,
  PLAIN, /* open, but for the command line */
  OPEN,
} Order;

static const struct
{
  const char *text;
  Order order;
  const char *level;
} orders[] = {
  { "ab\nbc\nca\n-", PLAIN, AS_LISTED },
  { "sep=,\na,b\nb,c\nc,a\n-,-", PLAIN, AS_LISTED },
  { "# rule: ball\nab;bc;ca;", PLAIN, AS_LISTED },
  { "Tube 1: a b\nTube 2: b c\nTube 3: c a\nTube 4:", PLAIN, AS_LISTED },
  { "[[\"a\", \"b\"], [\"b\", \"c\"], [\"c\", \"a\"], []]", SHOWN, AS_LISTED },
  { "[[1, 2], [2, 3], [3, 1], []]", OPEN, AS_LISTED },
  { "[['a', 'b'], ['b', 'c'], ['c', 'a'], []]", OPEN, AS_LISTED },
  { "4\nab\nbc\nca", OPEN, AS_LISTED },
  { "[a b]\n[b c]\n[c a]\n[]", OPEN, AS_LISTED },
  { "ab,bc,ca,", OPEN, AS_LISTED },
  { "b r g . .\ng b r . .\nr g b . .", OPEN, "abc;bca;cab;---;---" },
  { CODE, OPEN, AS_LISTED },
  { "tubes = [[a, b, a], [b, a, b], []]", SHOWN, "aba;bab;---" },
  { "tubes = [[0, 1, 2], [1, 2, 2], [0, 0, 1]]", SHOWN, "ab-;aab;b--" },
  { "tubes = ['??a', '??b', '']", SHOWN, "??a;??b;---" },
  { "tubes = [[a, ?, ?], [b, ?, ?], []]", SHOWN, "??a;??b;---" },
  /* Remarks. */
  { "# top first\n" CODE, SHOWN, FLIPPED },
  { "# each tube from top to bottom\n" CODE, SHOWN, FLIPPED },
  { "# von oben nach unten\n" CODE, SHOWN, FLIPPED },
  { "// index 0 is the top, the last is the bottom\n" CODE, SHOWN, FLIPPED },
  { "# the last element is the top\n" CODE, SHOWN, AS_LISTED },
  { "# tubes left to right, top to bottom; layers bottom to top\n" CODE, SHOWN, AS_LISTED },
  { "order = 'topDown'\n" CODE, SHOWN, FLIPPED },
  { "# tubes numbered left to right, top to bottom\nab;bc;ca;", PLAIN, AS_LISTED },
  { "# bottles from the top left\n" CODE, OPEN, AS_LISTED },
  { "# left to right = top to bottom\nab;bc;ca;", OPEN, FLIPPED },
  { "# the top comes before the rest\nab;bc;ca;", OPEN, AS_LISTED },
  { "# not top first\n" CODE, OPEN, AS_LISTED },
  { "# top first\n# bottom first\n" CODE, OPEN, AS_LISTED },
  { "# print from top to bottom\n" CODE, OPEN, AS_LISTED },
  { CODE BLANKS "# bottom up\n", OPEN, AS_LISTED },
  /* Moves. */
  { CODE "steps = [[0, 3], [1, 0], [2, 1], [2, 3]]", SHOWN, FLIPPED },
  { CODE "steps = [[1, 4], [3, 1], [2, 3], [2, 4]]", SHOWN, AS_LISTED },
  { "moves = [(1, 4, 1), (2, 1, 1), (3, 2, 1), (3, 4, 1)]\n" CODE, SHOWN, FLIPPED },
  { "ab\nbc\nca\n-\n\nPour 1 into 4\nPour 2 into 1\nPour 3 into 2\nPour 3 into 4", SHOWN, FLIPPED },
  { CODE "steps = [[0, 3], [1, 0]]", OPEN, AS_LISTED },
};

static WaterDocument *
read_level (const char *text)
{
  g_autoptr (GError) error = NULL;
  WaterDocument *document = water_read (text, NULL, NULL, &error);

  g_test_message ("%s", text);
  g_assert_no_error (error);
  return document;
}

static void
test_order (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      g_autoptr (WaterDocument) document = read_level (orders[i].text);
      Order order = document->text.is_plain_listing ? PLAIN : OPEN;

      if (!water_open_question_is_open (document, WATER_OPEN_QUESTION_ORDER))
        order = SHOWN;
      g_assert_cmpint (order, ==, orders[i].order);
      assert_level (&document->level, orders[i].level);
    }
}

static void
test_rule (void)
{
  g_autoptr (WaterDocument) silent = read_level (CODE);
  g_autoptr (WaterDocument) named = read_level ("# Ball Sort, level 3\n" CODE);
  g_autoptr (WaterDocument) both = read_level ("# Ball Sort or Water Sort\n" CODE);
  g_autoptr (WaterDocument) stated = read_level ("# Ball Sort\n# rule: water\n" CODE);
  g_autoptr (WaterDocument) moved =
      read_level ("tubes = [abb, baa, '']\nmoves = '1>3 1>3 2>1 2>1 2>3'");

  g_assert_true (silent->level.rule == WATER_RULE_WATER && !silent->unknown_rule);
  g_assert_true (named->level.rule == WATER_RULE_BALL && named->unknown_rule);
  g_assert_true (both->level.rule == WATER_RULE_WATER && !both->unknown_rule);
  g_assert_true (stated->level.rule == WATER_RULE_WATER && !stated->unknown_rule);
  g_assert_true (moved->level.rule == WATER_RULE_BALL && !moved->unknown_order);
}

static void
test_an_answer_holds_for_the_pack (void)
{
  g_autoptr (WaterDocument) first = read_level ("one = [[a, b], [b, a], []]\n" CODE);
  g_autoptr (WaterDocument) before = water_read_from_pack (first, 1, NULL), after = NULL;

  water_open_question_answer_order (first, TRUE);
  first->level.rule = WATER_RULE_BALL;
  after = water_read_from_pack (first, 1, NULL);
  g_assert_true (before->unknown_order);
  g_assert_false (after->unknown_order);
  g_assert_cmpint (after->level.rule, ==, WATER_RULE_BALL);
  assert_level (&after->level, FLIPPED);
}

static void
test_the_question_is_saved (void)
{
  g_autoptr (WaterDocument) document =
      test_read_fixture (&water_kind, "fixtures/v3-water-unknown-order.json");

  g_assert_cmpint (water_open_question_find (document), ==, WATER_OPEN_QUESTION_ORDER);
  assert_level (&document->level, AS_LISTED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/clues/order", test_order);
  g_test_add_func ("/water/clues/rule", test_rule);
  g_test_add_func ("/water/clues/an-answer-holds-for-the-pack", test_an_answer_holds_for_the_pack);
  g_test_add_func ("/water/clues/the-question-is-saved", test_the_question_is_saved);
  return g_test_run ();
}
