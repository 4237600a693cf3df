/* The solvers here are solvent-cli itself, with a shell to spoil it. */
#include "support.h"

#include <glib/gstdio.h>
#include <signal.h>

/* Each script is given the command line's path as $0. */
static void
test_solvers (void)
{
  static const struct
  {
    const char *puzzle, *option, *script;
    int status;
    const char *text; /* on standard error for status 2 */
  } cases[] = {
    { "crucible", "--seed=5", "$0 crucible {}", 0, "right on all" },
    { "arcade", "--json", "$0 arcade", 0, "\"status\":\"passed\"" },
    { "arcade", "--input-name=in/13.txt", "$0 arcade in/13.txt", 0, "right on all" },
    { "arcade", "--part=2", "$0 arcade {} --part 2", 0, "right on all" },
    { "crucible", "--part=1", "$0 crucible {} --max-run 4 | sed 's/.*://'", 1,
      "Likely cause: A maximum run that is one too long" },
    { "arcade", "--json", "$0 arcade {} --part 1", 1, "\"mistake\":\"one-answer\"" },
    { "arcade", "--json", "echo 102 94", 1, "\"mistake\":\"input-unread\"" },
    { "arcade", "--json", "$0 arcade {}; kill -SEGV $$", 1, "\"crashed\":true" },
    { "intcode", "--json", "$0 intcode {} --input {input}", 0, "\"status\":\"passed\"" },
    { "intcode", "--json", "read n; $0 intcode {} --input $n", 0, "\"status\":\"passed\"" },
    { "intcode", "--json", "tr -d - <{} | $0 intcode --input {input}", 1,
      "\"mistake\":\"minus-lost\"" },
    { "arcade", "--json", "$0 arcade {}", 0, "\"status\":\"passed\",\"runs\":9,\"warnings\":[]" },
    { "arcade", "--part=2", "$0 arcade {} --part 1", 1, "Giving the blocks, which are part 1" },
    { "arcade", "--json", "echo hello", 2, "printed no number" },
    { "arcade", "--json", "printf 'Error: \\033[2J' >&2; exit 4", 2, "exit status 4. Error: \\" },
    { "crucible", "--input-name=../x", "true", 2, "inside the working folder" },
    { "crucible", "--part=3", "true", 2, "--part" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestRun) run =
          test_run_cli (NULL, "test", cases[i].puzzle, cases[i].option, "--", "sh", "-c",
                        cases[i].script, g_getenv ("SOLVENT_CLI"), NULL);

      assert_contains (cases[i].status == 2 ? run->err : run->out, cases[i].text);
      g_assert_cmpint (run->status, ==, cases[i].status);
    }
}

static void
test_bad_usage (void)
{
  g_autoptr (TestRun) missing =
      test_run_cli (NULL, "test", "crucible", "--", "./no-such-solver", NULL);
  g_autoptr (TestRun) none = test_run_cli (NULL, "test", "arcade", NULL);

  g_assert_cmpint (missing->status, ==, 2);
  assert_contains (missing->err, "no-such-solver");
  g_assert_cmpint (none->status, ==, 2);
  assert_contains (none->err, "A command is needed");
}

/* Each solver misbehaves on its first run only, and notes its input's path and a process there. */
static void
test_nothing_is_left (void)
{
  static const char *const cases[][2] = {
    { "sleep 100 & echo $! {} >$1; wait", "was stopped after 1.0 seconds" },
    { "setsid sleep 100 & echo $! {} >$1; yes", "was stopped after printing" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *folder = g_dir_make_tmp (NULL, NULL), *noted = NULL;
      g_autofree char *note = g_build_filename (folder, "note", NULL);
      g_autofree char *script =
          g_strdup_printf ("if [ -e $1 ]; then $0 arcade {}; else %s; fi", cases[i][0]);
      g_autoptr (TestRun) run = test_run_cli (NULL, "test", "arcade", "--time-limit=1", "--", "sh",
                                              "-c", script, g_getenv ("SOLVENT_CLI"), note, NULL);
      char *path;

      assert_contains (run->out, cases[i][1]);
      g_assert_true (g_file_get_contents (note, &noted, NULL, NULL));
      g_assert_cmpint (kill ((pid_t) g_ascii_strtoll (noted, &path, 10), 0), ==, -1);
      g_assert_false (g_file_test (g_strstrip (path), G_FILE_TEST_EXISTS));
      g_remove (note);
      g_remove (folder);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagnosis/cli/solvers", test_solvers);
  g_test_add_func ("/diagnosis/cli/bad-usage", test_bad_usage);
  g_test_add_func ("/diagnosis/cli/nothing-is-left", test_nothing_is_left);
  return g_test_run ();
}
