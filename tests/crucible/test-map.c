#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/crucible/document/document.h"
#include "core/crucible/kind.h"
#include "core/crucible/text/map-text.h"
#include "core/document/document.h"
#include "reference.h"
#include "support.h"

#define SAVED(members) "{\"format\":\"solvent\",\"version\":1,\"puzzle\":\"crucible\"," members "}"

static void
assert_map (const CrucibleMap *map, const char *expected)
{
  g_autofree char *text = crucible_map_text_write (map);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_spellings (void)
{
  static const char *const spellings[] = {
    "041\n325\n987",
    "\xef\xbb\xbf\r\n 041 \r\n325\r\n987\r\n\r\n",
    "0 4 1\n3 2 5\n9 8 7\n",
    "0\t4\t1\n3\t2\t5\n9\t8\t7\n",
    "0, 4, 1,\n3, 2, 5,\n9, 8, 7\n",
    "sep=;\n;;\n;0;4;1;;\n;3;2;5;;\n;9;8;7;;\n;;;;;\n",
    "\"0\",\"4\",\"1\"\n\"3\",\"2\",\"5\"\n\"9\",\"8\",\"7\"\n",
    "\"041\",\n\"325\",\n\"987\"\n",
    "Day 17\n\n041\n325\n987\n",
    "AoC 2023 day 17\n041\n325\n987\n",
    "地图\n041\n325\n987\n",
    "```text\n041\n325\n987\n```\n",
    "041\n\n325\n\n987\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (CrucibleDocument) document = test_read_text (&crucible_kind, spellings[i], &error);

      g_assert_no_error (error);
      assert_map (document->map, "041\n325\n987\n");
      g_assert_false (document->has_runs);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "2413\n3215\n32", "Line 3, column 3: This row has 2 cells, but the row on line 1 has 4" },
    { "24l3\n3215", "Line 1, column 3: A map holds only the digits 0 to 9, not “l”" },
    { "2413abc43\n321532153", "Line 1, column 5" },
    { "lO3\n321", "Line 1, column 1" },
    { "Title\nAnother\n321", "Line 2, column 1" },
    { "241\n321\nthe end", "Line 3, column 1" },
    { "1 10 2\n1 1 1 1", "Line 1, column 3: This row’s cells are separated" },
    { "1,,2\n3,,4", "Line 1, column 3: A cell is empty" },
    { "1\t\t2\n\t3\t4", "Line 1, column 3: A cell is empty" },
    { "1,2,\n,3,4", "Line 2, column 1: This row starts in another column" },
    { "1 -2\n3 4", "not “-”" },
    { "12\n34\n\n56\n78", "Line 4, column 1: A blank line" },
    { "2.41343E+12\n3.21545E+12", "A spreadsheet has rounded" },
    { "Only a title", "no rows of digits" },
    { SAVED ("\"rows\":[]"), "“rows” is empty" },
    { SAVED ("\"rows\":[\"12\",\"3\"]"), "Row 2 of “rows” has 1 cell, but the first has 2" },
    { SAVED ("\"rows\":[\"1x\"]"), "Row 1 of “rows” needs a digit at column 2" },
    { SAVED ("\"rows\":[12]"), "rows" },
    { SAVED ("\"rows\":[\"12\"],\"goal\":[2,0]"), "goal" },
    { SAVED ("\"rows\":[\"12\"],\"start\":[0]"), "start" },
    { SAVED ("\"rows\":[\"12\"],\"min_run\":2"), "max_run" },
    { SAVED ("\"rows\":[\"12\"],\"min_run\":3,\"max_run\":2"), "max_run" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (test_read_text (&crucible_kind, cases[i][0], &error));
      g_assert_error (error, SOLVENT_ERROR, SOLVENT_ERROR_BAD_INPUT);
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_limits (void)
{
  for (int extra = 0; extra <= 1; extra++)
    for (int tall = 0; tall <= 1; tall++)
      {
        int side = CRUCIBLE_MAX_SIDE + extra;
        g_autoptr (CrucibleDocument) document =
            crucible_document_new (crucible_map_new (tall ? 1 : side, tall ? side : 1));
        g_autofree char *text = crucible_map_text_write (document->map);
        g_autoptr (GBytes) saved = solvent_document_write (&crucible_kind, document);
        const char *forms[] = { text, g_bytes_get_data (saved, NULL) };

        for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
          {
            g_autoptr (GError) error = NULL;
            g_autoptr (CrucibleDocument) read = test_read_text (&crucible_kind, forms[i], &error);

            if (extra > 0)
              g_assert_error (error, SOLVENT_ERROR, SOLVENT_ERROR_TOO_LARGE);
            else
              assert_map (read->map, text);
          }
      }
}

static void
test_version_1 (void)
{
  g_autoptr (CrucibleDocument) first =
      test_read_fixture (&crucible_kind, "fixtures/v1-crucible.json");
  g_autoptr (GBytes) saved = solvent_document_write (&crucible_kind, first);
  g_autoptr (CrucibleDocument) again = solvent_document_read_as (saved, &crucible_kind, NULL, NULL);
  const CrucibleDocument *documents[] = { first, again };

  for (gsize i = 0; i < G_N_ELEMENTS (documents); i++)
    {
      CrucibleTrip trip = crucible_document_get_trip (documents[i], crucible_runs_for_part (1));

      assert_map (documents[i]->map, "190123\n245678\n999919\n314159\n");
      g_assert_true (documents[i]->follows_preference);
      g_assert_true (crucible_trip_equal (&trip, &(CrucibleTrip){ { 5, 0 }, { 1, 3 }, { 2, 5 } }));
    }
}

static void
test_resemblance (void)
{
  g_assert_cmpint (crucible_map_text_resemblance ("Day 17\n" EXAMPLE_MAP "24x3"), >, 80);
  g_assert_cmpint (crucible_map_text_resemblance ("1,380,379,385,1008,2663,704183,381,1005"), ==,
                   0);
  g_assert_cmpint (crucible_map_text_resemblance ("red blue\nblue red\n-\n"), ==, 0);
}

static void
test_paint (void)
{
  g_autoptr (CrucibleMap) blank = crucible_map_new (4, 3);
  g_autoptr (CrucibleMap) painted =
      crucible_map_paint (blank, (CruciblePoint){ 3, 1 }, (CruciblePoint){ 0, 0 }, 7);
  g_autoptr (CrucibleMap) same =
      crucible_map_paint (painted, (CruciblePoint){ 0, 0 }, (CruciblePoint){ 0, 0 }, 7);

  assert_map (blank, "0000\n0000\n0000\n");
  assert_map (painted, "7700\n0077\n0000\n");
  g_assert_true (painted->rows[2] == blank->rows[2]);
  g_assert_true (same == painted);
}

static void
test_generate (void)
{
  g_autoptr (CrucibleMap) small = crucible_map_generate (6, 3, 1);
  g_autoptr (CrucibleMap) map = crucible_map_generate (141, 141, 2);

  assert_map (small, "469545\n776965\n355365\n");
  for (int y = 0; y < 10; y++)
    for (int x = 0; x < 10; x++)
      {
        g_assert_cmpint (map->rows[y][x], >=, 1);
        g_assert_cmpint (map->rows[y][x], <=, 5);
        g_assert_cmpint (map->rows[65 + y][65 + x], >=, 5);
        g_assert_cmpint (map->rows[65 + y][65 + x], <=, 9);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crucible/map/spellings", test_spellings);
  g_test_add_func ("/crucible/map/refusals", test_refusals);
  g_test_add_func ("/crucible/map/limits", test_limits);
  g_test_add_func ("/crucible/map/version-1", test_version_1);
  g_test_add_func ("/crucible/map/resemblance", test_resemblance);
  g_test_add_func ("/crucible/map/paint", test_paint);
  g_test_add_func ("/crucible/map/generate", test_generate);
  return g_test_run ();
}
