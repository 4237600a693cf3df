#include "levels.h"

#include "core/document/document.h"

typedef struct
{
  const char *text;
  const char *expected;
} Case;

#define TWO "ab;ba;--"
#define PART "abb-;baa-;ab--"

static const Case shapes[] = {
  { "[[\"Red\",\"Blue\"],[\"Blue\",\"Red\"],[\"Empty\",\"Empty\"]]", TWO },
  { "{\"tubes\": [[\"a\",\"b\"],[\"b\",\"a\"],[]]}", TWO },
  { "{\"bottles\": [[1,2],[2.0,\"1\"],[null,\"\"]]}", TWO },
  { "{\"capacity\": 4, \"tubes\": [[1,1],[1,1],[2,2],[2,2]]}", "aa--;aa--;bb--;bb--" },
  { "red blue\nblue red\n-", TWO },
  { "red\tblue\nblue\tred\nempty\n", TWO },
  { "red, blue,\nBLUE, Red,\nEmpty, EMPTY,\n", TWO },
  { "red;blue\nblue;red\n-;-", TWO },
  { "red blue; blue red; -", TWO },
  { "\"red\",\"blue\"\n\"blue\",\"red\"\n\"\",\"\"", TWO },
  { "light blue dark green\nDarkGreen light_blue\nnull null", TWO },
  { "sky blue,grey\ngray,Sky Blue\n-", TWO },
  { "#ff0000 color#2\nCOLOR#2 #FF0000\n-", TWO },
  { "🟥🟦\n🟦🟥\n-", TWO },
  { "FORF;OORF;RFOR;;", "abca;bbca;cabc;----;----" },
  { "AB\nba\n-", TWO },
  { "ab;ba;;;", "ab;ba;--;--;--" },
  { "AB;\nBA;\n--;", TWO },
  { "12;21;00", TWO },
  { "red\nred\nblue\nblue", "a-;a-;b-;b-" },
  { "??a;??b;;", "??a;??b;---;---" },
  /* As editors, chats and spreadsheets leave them. */
  { "\xef\xbb\xbf\r\n  red blue \r\nblue red\r\n-\r\n\r\n", TWO },
  { "```\nAB;BA;\n```", TWO },
  { "red blue\n\nblue red\n\n-\n", TWO },
  { "Level 105\n\nred blue\nblue red\n-", TWO },
  { "Tuesday\nred,blue\nblue,red\n-,-", TWO },
  { "sep=,\nHard one\n\nred,blue\nblue,red\n-,-", TWO },
  { "caf\xc3\xa9 tea\ntea cafe\xcc\x81\n-", TWO },
  { "mist mist\na b\nb a\n-", "aa;bc;cb;--" },
  { "sand,?\nb,?\n?,?\n-,-", "a?;b?;??;--" },
  { "Bottle 1: red blue\nBottle 2: blue red\nBottle 3:", TWO },
  { "- a b\n- b a\n- empty", TWO },
  { "# mine\nred blue\nblue red\n-", TWO },
  { "red,blue\nblue,red\n,\n", TWO },
  { "red\tblue\nblue\tred\n\t\n", TWO },
  { ",red,blue,,\n,blue,red,,\n,-,,,\n,,,,\n", TWO },
  { "a,b,b,\nb,a,a,\na,b,,", PART },
  /* Capacity and order. */
  { "a b b\nb a a\na b", PART },
  { "- b b a\n- a a b\n- - b a", PART },
  { ",b,b,a\n,a,a,b\n,,b,a", PART },
  { "aa;bb;ab;ab;", "aa;bb;ab;ab;--" },
  { "[[\"a\",\"b\",\"a\"],[\"b\",\"a\",\"-\"],[\"b\",\"-\",\"-\"],[\"Empty\"],[]]",
    "aba;ba-;b--;-;---" },
  /* 0 is an empty slot unless it has to be a colour. */
  { "[[1,2,2,0],[2,1,1,0],[1,2,0,0]]", PART },
  { "[[0,1],[1,0],[]]", TWO },
  { "[[1,2],[2,1],[-1,-1]]", TWO },
};

static const Case mistakes[] = {
  { "Blue Blue Blue Blue\nDarkBlue DarkBlue DarkBlue Blue\n-",
    "Blue has 5 layers and DarkBlue has 3" },
  { "a a a a\nb b b a\n-", "a is in bottles 1, 2" },
  { "red red red rde\nblue blue blue blue\n-", "red has 3 layers and rde has 1" },
  { "a b Empty a\nb a b Empty\na b Empty Empty", "Line 1, column 1: In bottle 1, a floats" },
  { "[[\"a\",\"-\"],[\"b\",\"-\"],[\"-\",\"a\"],[\"b\",\"-\"]]", "In bottle 3" },
  { "abcd;bcda;cdabe;dabc;", "Bottle 3 has 5 layers, but the others hold 4" },
  { "a b\nb a\n\n-", "Line 3, column 1: This blank line" },
  { "aab?;bcc?;----", "lack 6 layers, but only 2 are hidden" },
  { "aaaa;abcd;ef--;----", "a has 5 layers, but" },
  { "sand,moss\n?,b\n?,?\n?,?\n-,-", "may be a title or a bottle" },
  { "[[],[]]", "Every bottle is empty" },
  { "[]", "no bottles" },
  { "[[\"a\"], 3]", "Bottle 2 must be a list" },
  { "[[\"a\", true]]", "In bottle 1, layer 2" },
  { "{\"levels\": []}", "“bottles” or “tubes”" },
  { "# rule: sand\nab\nba", "The rule must be" },
  { "aaaaaaaaaaaaaaaaa;", "more than 16 layers" },
  { "a\x1b[31m b\nb b", "a\\x1b[31m has 1" },
};

static void
test_shapes (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autoptr (WaterDocument) document = test_level_new (shapes[i].text);

      g_test_message ("%zu", i);
      assert_level (&document->level, shapes[i].expected);
      test_level_check_round_trips (document);
    }
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WaterDocument) document = test_read_text (&water_kind, text, &error);

  g_assert_null (document);
  assert_contains (error->message, cause);
}

static void
test_mistakes (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++)
    assert_refused (mistakes[i].text, mistakes[i].expected);
}

static void
test_limits (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (WaterDocument) largest = NULL;

  for (int i = 1; i <= WATER_MAX_BOTTLES; i++)
    for (int j = 1; j <= WATER_MAX_LAYERS; j++)
      g_string_append_printf (text, "%d%c", i <= WATER_MAX_COLOURS ? i : 0,
                              j < WATER_MAX_LAYERS ? ' ' : '\n');
  largest = test_level_new (text->str);
  g_assert_cmpuint (largest->palette.n_colours, ==, WATER_MAX_COLOURS);
  test_level_check_round_trips (largest);

  g_string_append (text, "-\n");
  assert_refused (text->str, "Line 65, column 1: A level may have at most 64 bottles");

  g_string_truncate (text, 0);
  for (int i = 0; i <= WATER_MAX_COLOURS; i++)
    g_string_append_printf (text, "c%d c%d\n", i, i);
  assert_refused (text->str, "at most 48 colours");
}

/* In the app, a bad level must get the level's error and not another puzzle's. */
static void
test_likeliest (void)
{
  static const char *const texts[] = { "red red\nred blue", "[[1,1],[1,2]]", "AA;AB;" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (texts[i], strlen (texts[i]));
      g_autoptr (GError) error = NULL;

      g_assert_null (solvent_document_read_any (bytes, NULL, &error));
      assert_contains (error->message, "has 3 layers");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/read/shapes", test_shapes);
  g_test_add_func ("/water/read/mistakes", test_mistakes);
  g_test_add_func ("/water/read/limits", test_limits);
  g_test_add_func ("/water/read/likeliest", test_likeliest);
  return g_test_run ();
}
