#include "levels.h"

#include "core/document/document.h"
#include "core/water/rules/colour-name.h"
#include "core/water/rules/counts.h"
#include "core/water/text/read.h"

typedef struct
{
  const char *text;
  const char *expected;
} Case;

#define TWO "ab;ba;--"
#define FIVE "abc;bca;cab;---;---"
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
  { "[[\"a\", null], [\"a\", null], [], [], []]", "a-;a-;--;--;--" },
  { "a-;b-;ab;--;cc-;c--", "a-;b-;ab;--;cc-;c--" },
  { "?aaa\n----\n--", "?aaa;----;--" },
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
  { "? ? ? clear\n- - - -", "???a;----" },
  { "?aaa;-n -;--", "a;b-;c" },
  { "? ? ? ?\n- - - -", "????;----" },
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
  { "0 1\n1 0\n. .", TWO },
  { "1 0\n1 0\nEmpty Empty", "ab;ab;--" },
  /* A word is "empty" only where the level needs the room. */
  { "a b\nb a\ne e\n-", "ab;ba;cc;--" },
  { "a b\nb a\nc c", "ab;ba;cc" },
  { "leer\nrlle\nrerl\n-", "abbc;caab;cbca;----" },
  { "aAb\nAba\nbaA\n-", "abc;bca;cab;---" },
  { "a b\nb a\n\n-", TWO },
  { "AB;BA;--;", "ab;ba;--;--" },
  { "a,b;b,a;-,-;", TWO },
  { "{\"capacities\": [3, 2, 2], \"tubes\": [[1,2], [2,1], [1]]}", "ab-;ba;a-" },
  { "[[{\"color\":\"red\",\"count\":2},{\"color\":\"blue\",\"count\":1}],"
    "[{\"color\":\"blue\",\"count\":2},{\"color\":\"red\",\"count\":1}],[]]",
    "aab;bba;---" },
  { "[[(\"red\",2),(\"blue\",1)],[(\"blue\",2),(\"red\",1)],[]]", "aab;bba;---" },
  { "5\nrgb\n\ngbr\nbrg\n\n", "abc;---;bca;cab;---" },
  { "rgb\ngbr\nbrg", "abc;bca;cab" },
  { "1,2,3,2,3,1,3,1,2", "abc;bca;cab" },
  { "\033[31mred\033[0m \033[34mblue\033[0m\nblue red\n-", TWO },
  { "a b\nb a\nempty cup", TWO },
  { "[[0,1,2],[0,0,1],[1,2,2],[]]", "abc;aab;bcc;---" },
  { "[[0,0],[1,2],[2,1],[]]", "aa;bc;cb;--" },
  { "4\n0 1 2\n0 0 1\n1 2 2", "abc;aab;bcc;---" },
  /* The rows on the screen. */
  { "ABC;BCA|CAB;;", FIVE },
  { "ABC,BCA/CAB,,", FIVE },
  { "ABC\nBCA\n|\nCAB\n-\n-", FIVE },
  { "[[[1,2,3],[2,3,1]], [[3,1,2],[],[]]]", FIVE },
  { "0,0,a\n0,1,b\n0,2,c\n1,0,b\n1,1,c\n1,2,a\n2,0,c\n2,1,a\n2,2,b", "abc;bca;cab" },
  /* Bottles that a program makes. */
  { "t0 = Tube(2); t0.push(A); t0.push(B); t1 = Tube(2); t1.push(B); t1.push(A); t2 = Tube(1);",
    "ab;ba;-" },
  { "Tube a1, a2, a3; a1.fill(1, 2); a2.fill(2, 1);", TWO },
  { "tubeA->add(1); tubeB = new Tube(); tubeA->add(2); tubeC->add(2); tubeC->add(1);", "ab;--;ba" },
  { "b1 = B(); b2 = B(); empty = B(); b1.add(x).add(y); b2.add(y).add(x);", TWO },
  { "int t[3][2]; t[0][0] = 1; t[0][1] = 2; t[1][0] = 2; t[1][1] = 1;", TWO },
  { "t = [[] for _ in range(3)]\nt[0].extend([1, 2])\nt[1].extend([2, 1])", TWO },
  { "for (i = 0; i < 3; i++) t.add(new S());\nt.get(0).add(1, 2);\nt.get(1).add(2, 1);", TWO },
  { "int t[5][3] = {{1,2,3},{2,3,1},{3,1,2}};", FIVE },
  { "int t[7][3] = {{1,2,3},{2,3,1},{3,1,2},{},{}};", FIVE },
  { "int[][] jar = new int[5][3];\njar[0] = {1,2,3};\njar[1] = {2,3,1};\njar[2] = {3,1,2};", FIVE },
  { "g.addTube(1,2,3); g.addTube(2,3,1); g.addTube(3,1,2); g.addEmptyTubes(2);", FIVE },
  { "g.add({1,2,3}); g.add({2,3,1}); g.add({3,1,2}); for (i = 1; i <= 2; i++) { g.add({}); }",
    FIVE },
  { "t = [[1,2,3],[2,3,1],[3,1,2]] + [[] for _ in range(2)]", FIVE },
  { "t = [[1,2,3],[2,3,1],[3,1,2]]\nfor _ in range(2):\n  t.append([])", FIVE },
  { "t = [[1,2,3],[2,3,1],[3,1,2]]\nt += [[], []]", FIVE },
  { "t = [[1,2,3],[2,3,1],[3,1,2], ...Array(2).fill([])]", FIVE },
  { "t = [[1,2], [2,1], Array(2).fill(0)]", TWO },
  { "t = [T::from('ab').unwrap(), T::from('ba').unwrap(), T::new()]", TWO },
  { "t = [[1,2][::-1], [2,1][::-1], []]", TWO },
  { "rgb = [(255,0,0), (0,255,0), (0,0,255)]\nred = (255,0,0)\nt = [[1,2],[2,1],[]]", TWO },
  { "Game.of(0, START, Tube.of(A, B), Tube.of(B, A), Tube.empty(), 7)", TWO },
  { "[{numColors: 2, c: [0,1]}, {numColors: 2, c: [1,0]}, {numColors: 0, c: [0,0]}]", TWO },
};

static const Case mistakes[] = {
  { "Blue Blue Blue Blue\nDarkBlue DarkBlue DarkBlue Blue\n-",
    "Blue has 5 layers and DarkBlue has 3" },
  { "a a a a\nb b b a\n-", "a is in bottles 1, 2" },
  { "red red red rde\nblue blue blue blue\n-", "red has 3 layers and rde has 1" },
  { "a b Empty a\nb a b Empty\na b Empty Empty", "Line 1, column 1: In bottle 1, a floats" },
  { "[[\"a\",\"-\"],[\"b\",\"-\"],[\"-\",\"a\"],[\"b\",\"-\"]]", "In bottle 3" },
  { "abcd;bcda;cdabe;dabc;", "Bottle 3 has 5 layers, but the others hold 4" },
  { "a b\n\nb a\nc c", "Line 2, column 1: This blank line" },
  { "aab?;bcc?;----", "lack 6 layers, but only 2 are hidden" },
  { "aaaa;abcd;ef--;----", "a has 5 layers, but" },
  { "sand,moss\n?,b\n?,?\n?,?\n-,-", "may be a title or a bottle" },
  { "[[],[]]", "Every bottle is empty" },
  { "[]", "no bottles" },
  { "[[\"a\", \"b\"], [\"b\", true]]", "column 14: Bottle 2 must be a list" },
  { "{\"levels\": []}", "does not understand" },
  { "r g b\ng b r\nsome words here\nb r g\n-",
    "Line 3, column 1: Solvent does not understand how “some words here”" },
  { "C;ROXO;#800080\nC;AZUL;#0000ff\nT;ROXO;AZUL;ROXO\nT;AZUL;ROXO;AZUL", "does not understand" },
  { "[[1,2],\n[2,1],\n[],", "Line 1, column 1: This bracket is not closed" },
  { "<level><jar>1</jar></level>", "XML" },
  { "WS1:eyJ2IjoxLCJuIjozLCJjb2xvcnMiOlsiUmVkIl19", "share code" },
  { "Step  1: pour  1 onto  3 (Red; opens 4, 5)\nStep  2: pour  2 onto  1 (Blue)",
    "list of moves" },
  { "red blue green\ngreen red bleu\nblue green red\n-\n-\n\nPour 1 into 4\nPour 2 into 5\n"
    "Pour 1 into 5\nPour 3 into 1\nPour 2 into 1\nPour 3 into 4\nPour 2 into 4\nPour 3 into 5",
    "bleu has 1" },
  { "1 3\n2 1\n2 3\n1 4", "list of moves" },
  { "level1:\n .byte 1,2,3\n .byte 2,3,1\n .byte 3,1,1", "assembly source" },
  { "5\nRGB\nGBR\nBRR", "R has 4 layers" },
  { "level = [[r,g,b],[g,b,r],[b,r,r],[],[]]", "r has 4 layers" },
  { "1 1 2\n2 2 2\n3 3 3\n-", "has 4 layers" },
  { "ab;ba;\n# rule: ball\nabab;baba;;", "Line 2, column 1: This file holds several levels" },
  { "# rule: sand\nab\nba", "The rule must be" },
  { "aaaaaaaaaaaaaaaaa;", "more than 16 layers" },
  { "- id: 1\n  c:\n  - a\n  - b\n- id: 2\n  c:\n  - b\n  - a\n- id: 3\n  c:\n  - b\n  - c",
    "b has 3" },
  { "a\x1b!31m b\nb b", "a\\x1b!31m has 1" },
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

  g_test_message ("%s", cause);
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

static char *
repeat (const char *piece, guint count)
{
  GString *text = g_string_new (NULL);

  while (count-- > 0)
    g_string_append (text, piece);
  return g_string_free (text, FALSE);
}

/* The work is bounded, but the bound leaves room for the largest pack. */
static void
test_long_texts (void)
{
  g_autofree char *pack = repeat ("Level 1\nr g b r\ng b r g\nb r g b\n-\n-\n", WATER_MAX_LEVELS);
  g_autofree char *log = repeat ("12:03:44 INFO [main] took 12 ms\n", 250000);
  g_autofree char *lists = repeat ("[1, 2] ", 500000);
  g_autoptr (WaterDocument) document = test_level_new (pack);

  g_assert_cmpuint (document->text.pack->len, ==, WATER_MAX_LEVELS);
  assert_refused (log, "too long to be a level");
  assert_refused (lists, "gave up");
}

static void
test_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SolventBudget) budget = solvent_budget_new (cancellable);
  g_autoptr (GBytes) bytes = g_bytes_new_static (TWO, strlen (TWO));
  g_autoptr (GError) error = NULL, whole = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (water_read (TWO, budget, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_null (solvent_document_read_to_show (bytes, NULL, budget, &whole));
  g_assert_error (whole, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Each guess at a word can leave a level with no colour, no bottle or no room. */
static void
test_degenerate_levels (void)
{
  static const char *const words[] = { "?", "-", "0", "clear", "Empty", "red", "\"\"" };
  static const char *const layouts[] = { "A A A B\nC C C C", "A B\nC", "A;B;C;", "[[A,B],[C,C],[]]",
                                         "2\nA,B\nB,C" };
  const gsize n = G_N_ELEMENTS (words);

  for (gsize i = 0; i < G_N_ELEMENTS (layouts) * n * n * n; i++)
    {
      const char *chosen[] = { words[i % n], words[i / n % n], words[i / n / n % n] };
      g_autoptr (GString) text = g_string_new (layouts[i / n / n / n]);
      g_autoptr (WaterDocument) document = NULL;
      g_autoptr (GError) error = NULL;

      g_string_replace (text, "A", chosen[0], 0);
      g_string_replace (text, "B", chosen[1], 0);
      g_string_replace (text, "C", chosen[2], 0);
      document = test_read_text (&water_kind, text->str, &error);
      g_assert_true ((document == NULL) == (error != NULL));
      if (document != NULL)
        test_level_check_round_trips (document);
    }
}

/* In the app, a level with wrong counts opens for correction, and not as another puzzle. */
static void
test_drafts (void)
{
  static const char *const texts[] = { "red red\nred blue", "[[1,1],[1,2]]", "AA;AB;" };
  WaterDocument *none = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (texts[i], strlen (texts[i]));
      g_autoptr (GPtrArray) readings = solvent_document_read_any (bytes, NULL, NULL);
      const SolventDocument *draft = readings->pdata[0];
      const WaterDocument *document = draft->content;
      g_autoptr (GError) error = NULL;

      g_assert_true (draft->kind == &water_kind);
      g_assert_false (water_counts_check (&document->level, &document->palette, &error));
      assert_contains (error->message, "has 3 layers");
    }
  g_assert_null (water_read ("Dear Sir,\nthis is no level.", NULL, &none, NULL));
  g_assert_null (none);
}

static const Case noted[] = {
  { "aba\nbab\n-", "" },
  { "ab\nba", "no-empty-bottle" },
  { "3\naba\nbab", "added-bottles" },
  { "aba\nbab\nxxx", "empty-word" },
  { "[[1,0],[1,0]]", "empty-word" },
  { "aba\nbab\n-\nThe end", "skipped-line" },
  { "b r g . .\ng b r . .\nr g b . .", "columns" },
  { "1,2,3,2,3,1,3,1,2,0,0,0", "one-list" },
  { "{\"id\": 7, \"locked\": false, \"tubes\": [\"aba\", \"bab\", \"\"]}", "" },
  { "{\"frozen\": [0], \"tubes\": [\"aba\", \"bab\", \"\"]}", "ignored-keys" },
  { "{\"capacity\": 5, \"tubes\": [\"aba\", \"bab\", \"\"]}", "ignored-keys" },
  { "[{c: [a,b,a], locked: true}, {c: [b,a,b]}, {c: []}]", "ignored-keys" },
  { "{\"maxMoves\": 9, \"tubes\": [\"aba\", \"bab\", \"\"]}", "ignored-keys" },
  { "{\"minMoves\": 9, \"tubes\": [\"aba\", \"bab\", \"\"]}", "" },
  { "At most 9 moves\naba\nbab\n-", "skipped-line" },
  { "Time limit: 60\naba\nbab\n-", "ignored-keys" },
  { "aba\nbab\n-\nSolution:\n1 3\n2 1", "skipped-line" },
  { "gravity: up\naba\nbab\n-", "ignored-keys" },
};

static void
test_notes (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (noted); i++)
    {
      g_autoptr (WaterDocument) document = test_level_new (noted[i].text);
      g_autoptr (GString) codes = g_string_new (NULL);

      for (WaterNote note = 0; note < WATER_N_NOTES; note++)
        if (water_document_has_note (document, note))
          g_string_append_printf (codes, " %s", water_assumptions_get_code (note));
      g_test_message ("%s", noted[i].text);
      g_assert_cmpstr (g_strchug (codes->str), ==, noted[i].expected);
    }
}

static const struct
{
  const char *text;
  guint count;
} packs[] = {
  { "aba;bab;\npqp;qpq;;", 2 },
  { "rgb\ngbr\nbrg\n-\n-\n\nab\nba\n-", 2 },
  { "Level 1\n\nrgb\ngbr\nbrg\n\nLevel 2\n\nrgb\nbrg\ngbr", 2 },
  { "# one\nrgb\ngbr\nbrg\n-\n# two\nrgb\nbrg\ngbr\n-", 2 },
  { "rgb;gbr;brg;;\nab;ba;\nabab;baba;;", 3 },
  { "rgb,gbr,brg,,\nrgb,brg,gbr,,", 2 },
  { "1: rgb gbr brg - -\n2: rgb brg gbr - -", 2 },
  { "level1 = [[1,2],[2,1],[]]\nlevel2 = [[1,2,3],[2,3,1],[3,1,2],[]]", 2 },
  { "{\"easy\": [[1,2],[2,1],[]], \"hard\": [[1,2,3],[2,3,1],[3,1,2],[]]}", 2 },
  { "[[[1,2],[2,1],[]], [[1,2],[2,2],[]], [[1,2,3],[2,3,1],[3,1,2],[]]]", 3 },
  { "{\"tubes\":[[1,2],[2,1],[]]}\n{\"tubes\":[[1,2],[2,1],[]]}", 2 },
  { "[\"abab,baba,,\", \"abba,baab,,\"]", 2 },
  { "[[\"abab\",\"baba\",\"\"], [\"abba\",\"baab\",\"\"]]", 2 },
  { "5\nrgb\ngbr\nbrg\n4\nabab\nbaba\n-\n-", 2 },
  { "rgb\ngbr\nbrg\n-\n---\nab\nba\n-", 2 },
};

static void
test_packs (void)
{
  g_autoptr (WaterDocument) first =
      test_level_new ("[[[1,2],[2,1],[]], {x: y}, [[1,1],[1,2],[]], [[1,2,2],[2,1,1],[]]]");
  g_autoptr (WaterDocument) last = water_read_from_pack (first, 3, NULL);
  g_autoptr (GError) error = NULL;

  /* Those that cannot be read keep their numbers. */
  assert_level (&last->level, "abb;baa;---");
  g_assert_null (water_read_from_pack (first, 1, &error));
  assert_contains (error->message, "not written as the others are");

  for (gsize i = 0; i < G_N_ELEMENTS (packs); i++)
    {
      g_autoptr (WaterDocument) document = test_level_new (packs[i].text);

      g_test_message ("%s", packs[i].text);
      g_assert_nonnull (document->text.pack);
      g_assert_cmpuint (document->text.pack->len, ==, packs[i].count);
    }
}

static void
assert_translations_are_colours (const char *language)
{
  g_autofree char *name = g_strconcat (language, ".po", NULL);
  g_autofree char *po = NULL;
  guint count;
  const WaterNamedColour *named = water_colour_name_list (&count);

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "..", "po", name, NULL),
                                      &po, NULL, NULL));
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *entry = g_strdup_printf ("\nmsgid \"%s\"\nmsgstr \"", named[i].name);
      const char *found = strstr (po, entry);
      g_autofree char *word = NULL;
      guint32 rgb = 0;

      g_assert_nonnull (found);
      found += strlen (entry);
      word = g_strndup (found, strcspn (found, "\""));
      g_test_message ("%s", word);
      g_assert_true (water_colour_name_to_rgb (word, &rgb));
      g_assert_cmphex (rgb, ==, named[i].rgb);
    }
}

static void
test_translated_colours (void)
{
  g_autofree char *list = NULL;
  g_auto (GStrv) languages = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "..", "po", "LINGUAS", NULL), &list, NULL, NULL));
  languages = g_strsplit_set (g_strstrip (list), " \n", -1);
  for (char **language = languages; *language != NULL; language++)
    assert_translations_are_colours (*language);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/read/shapes", test_shapes);
  g_test_add_func ("/water/read/mistakes", test_mistakes);
  g_test_add_func ("/water/read/limits", test_limits);
  g_test_add_func ("/water/read/degenerate-levels", test_degenerate_levels);
  g_test_add_func ("/water/read/long-texts", test_long_texts);
  g_test_add_func ("/water/read/cancelled", test_cancelled);
  g_test_add_func ("/water/read/drafts", test_drafts);
  g_test_add_func ("/water/read/notes", test_notes);
  g_test_add_func ("/water/read/packs", test_packs);
  g_test_add_func ("/water/read/translated-colours", test_translated_colours);
  return g_test_run ();
}
