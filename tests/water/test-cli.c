#include "levels.h"

#include <glib/gstdio.h>

#define SAVED "{\"format\": \"solvent\", \"version\": 1, \"puzzle\": \"water\", "

static void
test_moves (void)
{
  g_autoptr (TestRun) plain = test_run_cli ("red red blue\nblue blue -\nred - -", "water", NULL);
  g_autoptr (TestRun) balls =
      test_run_cli ("aabb;bbaa;", "water", "--rule", "ball", "--json", NULL);
  g_autoptr (TestRun) escaped =
      test_run_cli ("[[\"\\u001b[2J\"], [\"\\u001b[2J\"]]", "water", NULL);

  g_assert_cmpint (plain->status, ==, 0);
  g_assert_true (g_str_has_prefix (plain->out, "Step  1: pour  1 onto  2 (blue) ×1\nStep  2: "));
  assert_contains (balls->out, "\"shortest\":true,\"lower_bound\":6");
  assert_contains (escaped->out, "[2J");
  g_assert_null (strchr (escaped->out, '\x1b'));
}

static void
test_unsolvable (void)
{
  g_autoptr (TestRun) plain = test_run_cli ("ab;ba", "water", NULL);
  g_autoptr (TestRun) json = test_run_cli ("ab;ba", "water", "--json", NULL);
  g_autoptr (TestRun) helped = test_run_cli ("ab;ba", "water", "--add-bottles", "1", NULL);

  g_assert_cmpint (plain->status, ==, 1);
  assert_contains (plain->err, "No solution. 1 more empty bottle makes it solvable");
  assert_contains (json->out, "\"status\":\"unsolvable\"");
  assert_contains (json->out, "\"extra_bottles\":1");
  g_assert_cmpint (helped->status, ==, 0);
  assert_contains (helped->out, "Step  3:");
}

static void
test_reading_in_question (void)
{
  const char *misread = SAVED "\"misread\": true, \"bottles\": [[\"a\", \"b\"], [\"b\", \"a\"]]}";
  const char *pegs = SAVED "\"unknown_rule\": true, \"bottles\": [[\"a\", \"\"], [\"a\", \"\"]]}";
  const char *cover =
      SAVED "\"unknown_covers\": [2], \"bottles\": [[\"a\", \"\"], [\"?\", \"?\"]], "
            "\"obstacles\": [{\"kind\": \"closed\", \"bottles\": [2]}]}";
  g_autoptr (TestRun) refused = test_run_cli (misread, "water", "--json", NULL);
  g_autoptr (TestRun) printed = test_run_cli (misread, "level", NULL);
  g_autoptr (TestRun) covered = test_run_cli (cover, "water", NULL);
  g_autoptr (TestRun) assumed = test_run_cli (pegs, "water", "--json", NULL);
  g_autoptr (TestRun) told = test_run_cli (pegs, "water", "--json", "--rule", "water", NULL);

  g_assert_cmpint (refused->status, ==, 2);
  g_assert_cmpstr (refused->out, ==, "");
  assert_contains (refused->err, "probably misread");
  g_assert_cmpint (printed->status, ==, 0);
  assert_contains (printed->err, "probably misread");
  g_assert_cmpint (covered->status, ==, 2);
  assert_contains (covered->err, "what opens bottle 2");
  assert_contains (assumed->out, "\"notes\":[\"assumed-rule\"]");
  assert_contains (told->out, "\"notes\":[]");
}

static void
test_hidden (void)
{
  g_autoptr (TestRun) plan = test_run_cli ("??a;bab;", "water", "--json", NULL);
  g_autoptr (TestRun) level = test_run_cli ("?a;ba;", "level", "--json", NULL);

  g_assert_cmpint (plan->status, ==, 0);
  assert_contains (plan->out, "\"status\":\"reveal\"");
  assert_contains (plan->out, "\"reveal_bottle\":1,\"reveal_layer\":2");
  assert_contains (level->out, "[[\"?\",\"a\"],");
}

static void
test_top_first (void)
{
  g_autoptr (TestRun) flipped = test_run_cli ("abb;baa;", "level", "--top-first", "--json", NULL);
  g_autoptr (TestRun) padded = test_run_cli ("-ab;-ab;-ab", "level", "--top-first", "--json", NULL);

  assert_contains (flipped->out, "[[\"b\",\"b\",\"a\"],");
  assert_contains (padded->out, "[[\"b\",\"a\",\"Empty\"],");
}

static void
test_unknown_order (void)
{
  const char *code = "level = [[1, 2, 2], [2, 1, 1], []]";
  g_autoptr (TestRun) refused = test_run_cli (code, "water", "--json", NULL);
  g_autoptr (TestRun) printed = test_run_cli (code, "level", "--json", NULL);
  g_autoptr (TestRun) still_open = test_run_cli (printed->out, "water", NULL);
  g_autoptr (TestRun) told = test_run_cli (code, "water", "--json", "--bottom-first", NULL);
  g_autoptr (TestRun) later = test_run_cli (printed->out, "level", "--json", "--top-first", NULL);
  g_autoptr (TestRun) both = test_run_cli (code, "level", "--top-first", "--bottom-first", NULL);

  g_assert_cmpint (refused->status, ==, 2);
  g_assert_cmpstr (refused->out, ==, "");
  assert_contains (refused->err, "--bottom-first or --top-first");
  g_assert_cmpint (printed->status, ==, 0);
  assert_contains (printed->out, "\"unknown_order\":true");
  assert_contains (printed->out, "\"version\":3");
  g_assert_cmpint (still_open->status, ==, 2);
  assert_contains (told->out, "\"amounts\":[2,2,1]");
  assert_contains (later->out, "[[\"2\",\"2\",\"1\"],");
  g_assert_null (strstr (later->out, "unknown_order"));
  g_assert_cmpint (both->status, ==, 2);
}

static void
test_doubtful (void)
{
  const char *saved = SAVED "\"doubtful\": [[1, 2]], \"bottles\": [[\"a\", \"a\"], [\"\", \"\"]]}";
  g_autoptr (TestRun) refused = test_run_cli (saved, "water", NULL);
  g_autoptr (TestRun) printed = test_run_cli (saved, "level", "--json", NULL);

  g_assert_cmpint (refused->status, ==, 2);
  assert_contains (refused->err, "take out “doubtful”");
  g_assert_cmpint (printed->status, ==, 0);
  assert_contains (printed->out, "\"doubtful\":[[1,2]]");
}

static void
test_saved (void)
{
  static const char half_done[] = SAVED "\"bottles\": [[\"a\", \"a\"], [\"a\", \"Empty\"]]}";
  g_autoptr (TestRun) solved = test_run_cli (half_done, "water", "--json", NULL);
  g_autoptr (TestRun) printed = test_run_cli (half_done, "level", NULL);
  g_autoptr (TestRun) resumed = test_run_cli (
      SAVED "\"bottles\": [[\"a\", \"b\"], [\"b\", \"a\"], []], \"played\": [[1, 3, 1]]}", "water",
      NULL);

  g_assert_cmpint (solved->status, ==, 2);
  g_assert_cmpstr (solved->out, ==, "");
  assert_contains (solved->err, "a has 3 layers");
  g_assert_cmpint (printed->status, ==, 2);
  assert_contains (printed->out, "\"bottles\"");
  assert_contains (resumed->out, "Step  1: pour  2 onto  1 (a)");
  assert_contains (resumed->err, "after the 1 move played");
}

static void
test_notes (void)
{
  g_autoptr (TestRun) json = test_run_cli ("ab;ba", "water", "--json", NULL);
  g_autoptr (TestRun) settled =
      test_run_cli ("ab;ba", "water", "--json", "--top-first", "--add-bottles", "1", NULL);
  g_autoptr (TestRun) keyed = test_run_cli ("{iced: 1, tubes: [aba, bab, '']}", "level", NULL);

  assert_contains (json->out, "\"notes\":[\"no-empty-bottle\",\"bottom-first\"]");
  g_assert_true (g_str_has_prefix (json->err, "solvent-cli: This file lists no empty bottle"));
  assert_contains (settled->out, "\"notes\":[]");
  g_assert_cmpstr (settled->err, ==, "");
  assert_contains (keyed->err, "may be a rule: iced");
}

static void
test_several_levels (void)
{
  static const char pack[] = "ab;ba;\nxyy;yxx;";
  g_autoptr (TestRun) unchosen = test_run_cli (pack, "water", NULL);
  g_autoptr (TestRun) second = test_run_cli (pack, "level", "--level", "2", "--json", NULL);
  g_autoptr (TestRun) third = test_run_cli (pack, "level", "--level", "3", NULL);
  g_autoptr (TestRun) only = test_run_cli ("ab;ba;", "water", "--level", "1", NULL);

  g_assert_cmpint (unchosen->status, ==, 2);
  assert_contains (unchosen->err, "holds 2 levels");
  assert_contains (second->out, "[[\"x\",\"y\",\"y\"],");
  assert_contains (third->err, "only 2 levels");
  g_assert_cmpint (only->status, ==, 0);
}

static void
test_check (void)
{
  g_autoptr (TestRun) own = test_run_cli ("abab;baba;;", "water", NULL);
  g_autoptr (TestRun) good = test_run_cli ("abab;baba;;", "water", "--check", own->out, NULL);
  g_autoptr (TestRun) bad = test_run_cli ("ab;ba;", "water", "--json", "--check", "0 2, 1 2", NULL);
  g_autoptr (TestRun) none = test_run_cli ("ab;ba;", "water", "--check", "hello", NULL);

  g_assert_cmpint (good->status, ==, 0);
  g_assert_cmpstr (good->out, ==, "Sorted in 7 moves, which is the shortest\n");
  g_assert_cmpint (bad->status, ==, 1);
  assert_contains (bad->out, "\"legal\":false,\"verdict\":\"illegal\",\"step\":2");
  assert_contains (bad->out, "\"counted_from\":0");
  g_assert_cmpint (none->status, ==, 2);
}

static void
test_bad_options (void)
{
  static const char *const options[] = { "--rule=sand",      "--add-bottles=-1", "--add-bottles=63",
                                         "--time-limit=nan", "--time-limit=0",   "--image=a.gif" };

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    {
      g_autoptr (TestRun) run = test_run_cli ("ab;ba;", "water", options[i], NULL);

      g_assert_cmpint (run->status, ==, 2);
      g_assert_cmpstr (run->out, ==, "");
    }
}

static void
test_image (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "moves.svg", NULL);
  g_autoptr (TestRun) run = test_run_cli ("red <b>\n<b> red\n-", "water", "--image", path, NULL);
  g_autofree char *image = NULL;

  g_assert_cmpint (run->status, ==, 0);
  g_assert_true (g_file_get_contents (path, &image, NULL, NULL));
  assert_contains (image, "<svg");
  g_assert_null (strstr (image, "<b>"));
  g_remove (path);
  g_rmdir (folder);
}

/* One top of three is in its place, as it would be in many another level. */
static void
test_unsure_later_position (void)
{
  const char *start = "??a;??b;??c;---;---";
  const char *later = test_get_scratch ();
  g_autoptr (TestRun) asked = NULL, marked = NULL, answered = NULL;

  g_assert_true (g_file_set_contents (later, "?bb;?c-;??c;a--;---", -1, NULL));
  asked = test_run_cli (start, "water", "--now", later, NULL);
  marked = test_run_cli (start, "level", "--now", later, "--json", NULL);
  answered = test_run_cli (start, "water", "--now", later, "--same-level", "--json", NULL);

  g_assert_cmpint (asked->status, ==, 2);
  g_assert_cmpstr (asked->out, ==, "");
  assert_contains (asked->err, "--same-level");
  g_assert_cmpint (marked->status, ==, 0);
  assert_contains (marked->out, "\"doubtful\"");
  g_assert_cmpint (answered->status, ==, 0);
  assert_contains (answered->out, "\"played\":[[1,4],[2,1]]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/cli/moves", test_moves);
  g_test_add_func ("/water/cli/unsolvable", test_unsolvable);
  g_test_add_func ("/water/cli/hidden", test_hidden);
  g_test_add_func ("/water/cli/reading-in-question", test_reading_in_question);
  g_test_add_func ("/water/cli/top-first", test_top_first);
  g_test_add_func ("/water/cli/unknown-order", test_unknown_order);
  g_test_add_func ("/water/cli/doubtful", test_doubtful);
  g_test_add_func ("/water/cli/saved", test_saved);
  g_test_add_func ("/water/cli/notes", test_notes);
  g_test_add_func ("/water/cli/several-levels", test_several_levels);
  g_test_add_func ("/water/cli/check", test_check);
  g_test_add_func ("/water/cli/bad-options", test_bad_options);
  g_test_add_func ("/water/cli/unsure-later-position", test_unsure_later_position);
  g_test_add_func ("/water/cli/image", test_image);
  return g_test_run ();
}
