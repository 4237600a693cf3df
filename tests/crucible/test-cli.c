#include "reference.h"
#include "support.h"

#include <glib/gstdio.h>

#define SMALL_MAP "1111\n9991\n9991\n"
#define SAVED_MAP                                                                                  \
  "{\"format\":\"solvent\",\"version\":1,\"puzzle\":\"crucible\",\"min_run\":2,\"max_run\":2,"     \
  "\"goal\":[2,2],\"rows\":[\"1111\",\"9991\",\"9991\"]}"

static void
test_options (void)
{
  static const struct
  {
    const char *map;
    const char *options[4];
    int status;
    const char *text; /* on standard error for status 2 */
  } cases[] = {
    { EXAMPLE_MAP, { NULL }, 0, "\nPart 2: 94\n  RRRRRRRRDDDDRRRRDDDDDDDD\n" },
    { SMALL_MAP, { NULL }, 1, "Part 1: 5\n  RRRDD\nPart 2: no route\n" },
    { SMALL_MAP, { "--json" }, 1, "\"heat_loss\":null,\"moves\":null}]}" },
    { SMALL_MAP, { "--part=1", "--json" }, 0, "\"heat_loss\":5,\"moves\":\"RRRDD\"}]}" },
    { SMALL_MAP, { "--min-run=2" }, 0, "Runs of 2 to 3: 5\n" },
    { SMALL_MAP, { "--part=2", "--min-run=1" }, 0, "Runs of 1 to 10: 5\n" },
    { SMALL_MAP, { "--part=1", "--from=3,2", "--to=1,0" }, 0, "from 3,2 to 1,0: 4\n  UULL\n" },
    { SMALL_MAP, { "--to=0,0", "--json" }, 0, "\"heat_loss\":0,\"moves\":\"\"" },
    { SMALL_MAP,
      { "--part=1", "--trace" },
      0,
      "5       Down        3,2          1          5          2\n" },
    { SMALL_MAP,
      { "--part=1", "--trace", "--json" },
      0,
      "{\"move\":\"D\",\"x\":3,\"y\":2,\"loss\":1,\"total\":5,\"run\":2}]" },
    { SAVED_MAP, { NULL }, 1, "Runs of 2 to 2, from 0,0 to 2,2: 20\n" },
    { SAVED_MAP, { "--check=RDRD" }, 1, "the minimum is 2" },
    { SMALL_MAP, { "--check=R2 D1 R1 D1" }, 0, "at step 3" },
    { SMALL_MAP,
      { "--check=RL", "--json" },
      1,
      "\"legal\":false,\"verdict\":\"reverses\",\"step\":2" },
    { EXAMPLE_MAP, { "--explain=101" }, 0, "  Letting the crucible reverse\n" },
    { SHORT_LAST_RUN_MAP, { "--explain=47", "--json" }, 0, "\"mistake\":\"no-minimum-at-goal\"" },
    { "19\n21", { "--check=0,0 1,0 1,1" }, 0, "add --axes x,y\n" },
    { "19\n21",
      { "--check=0,0 1,0 1,1", "--axes=x,y", "--json" },
      0,
      "\"axes\":\"x,y\",\"heat_loss\":10" },
    { EXAMPLE_MAP, { "--explain=500" }, 0, "solvent-cli test crucible" },
    { SMALL_MAP, { "--axes=z" }, 2, "--axes takes" },
    { SMALL_MAP, { "--min-run=4" }, 2, "The minimum run, 4, is above the maximum, 3" },
    { SMALL_MAP, { "--part=3" }, 2, "--part" },
    { SMALL_MAP, { "--max-run=4097" }, 2, "--max-run" },
    { SMALL_MAP, { "--to=4,0" }, 2, "from 0,0 to 3,2" },
    { SMALL_MAP, { "--check=RX" }, 2, "--check: Line 1, column 2" },
    { SMALL_MAP, { "--check=missing/route" }, 2, "missing/route" },
    { SMALL_MAP, { "--check=-" }, 2, "standard input" },
    { SMALL_MAP, { "--check=R", "--explain=1" }, 2, "not both" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *const *options = cases[i].options;
      g_autoptr (TestRun) run =
          test_run_cli (cases[i].map, "crucible", options[0], options[1], options[2], NULL);

      assert_contains (cases[i].status == 2 ? run->err : run->out, cases[i].text);
      g_assert_cmpint (run->status, ==, cases[i].status);
    }
}

static void
test_files (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *route = g_build_filename (folder, "route", NULL);
  static const char *const images[][2] = { { "map.png", "\x89PNG" }, { "map.svg", "<?xml" } };

  g_assert_true (g_file_set_contents (route, "1>>>\r\n999v\r\n999v\r\n", -1, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (images); i++)
    {
      g_autofree char *path = g_build_filename (folder, images[i][0], NULL), *image = NULL;
      g_autoptr (TestRun) run =
          test_run_cli (SMALL_MAP, "crucible", "--check", route, "--image", path, NULL);

      assert_contains (run->out, "none loses less");
      g_assert_true (g_file_get_contents (path, &image, NULL, NULL));
      g_assert_true (g_str_has_prefix (image, images[i][1]));
      g_remove (path);
    }
  g_remove (route);
  g_remove (folder);
}

static void
test_generate (void)
{
  g_autoptr (TestRun) plain =
      test_run_cli (NULL, "generate", "crucible", "--size=9", "--height=6", "--seed=4", NULL);
  g_autoptr (TestRun) saved = test_run_cli (NULL, "generate", "crucible", "--width=9", "--height=6",
                                            "--seed=4", "--json", NULL);
  g_autoptr (TestRun) first = test_run_cli (plain->out, "crucible", NULL);
  g_autoptr (TestRun) second = test_run_cli (saved->out, "crucible", NULL);

  g_assert_cmpuint (strlen (plain->out), ==, (gsize) (9 + 1) * 6);
  g_assert_cmpint (first->status, ==, 0);
  g_assert_cmpstr (first->out, ==, second->out);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crucible/cli/options", test_options);
  g_test_add_func ("/crucible/cli/files", test_files);
  g_test_add_func ("/crucible/cli/generate", test_generate);
  return g_test_run ();
}
