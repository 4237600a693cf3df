/* The solvers here are solvent-cli itself, with a shell to spoil it. */
#include "support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>

#define S "\"$SOLVENT_CLI\" "

typedef struct
{
  const char *puzzle, *option, *script;
  int status;
  const char *text; /* on standard error for status 2 */
} Case;

static void
check_cases (const Case *cases, gsize count)
{
  for (const Case *each = cases; each < cases + count; each++)
    {
      g_autoptr (TestRun) run = test_run_cli (NULL, "test", each->puzzle, each->option, "--", "sh",
                                              "-c", each->script, NULL);

      g_test_message ("%s", each->script);
      assert_contains (each->status == 2 ? run->err : run->out, each->text);
      g_assert_cmpint (run->status, ==, each->status);
      if (each->status != 1)
        g_assert_null (strstr (each->status == 2 ? run->err : run->out, " cause"));
    }
}

/* Runs @script in a new folder, which is then the working folder. */
static void
lay_out (const char *script)
{
  g_autoptr (GError) error = NULL;
  int status;

  g_assert_cmpint (g_mkdir (test_get_scratch (), 0700), ==, 0);
  g_assert_cmpint (g_chdir (test_get_scratch ()), ==, 0);
  g_spawn_sync (NULL, (char **) (const char *[]){ "/bin/sh", "-ec", script, NULL }, NULL, 0, NULL,
                NULL, NULL, NULL, &status, &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);
}

static char *
read_file (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
test_without_own_input (void)
{
  static const Case cases[] = {
    { "crucible", "--seed=5", S "crucible {}", 0, "was right on" },
    { "arcade", "--json", S "arcade", 0, "\"status\":\"passed\",\"runs\":9,\"warnings\":[]" },
    { "arcade", "--input-name=in/13.txt", S "arcade in/13.txt", 0, "was right on" },
    { "arcade", "--part=2", S "arcade {} --part 2", 0, "was right on" },
    { "arcade", "--seed=0", S "arcade {} --part 1", 0, "Part 2 was not tested" },
    { "arcade", "--json", S "arcade {}; kill -SEGV $$", 0, "\"parts\":[1,2]" },
    { "arcade", "--part=2", S "arcade {} --part 1", 1, "Giving the blocks, which are part 1" },
    { "intcode", "--json", "read n; " S "intcode {} --input $n,$n", 0,
      "\"mistake\":\"second-input\"" },
    { "intcode", "--json", "tr -d - <{} | " S "intcode --input {input}", 1,
      "\"mistake\":\"minus-lost\"" },
    { "arcade", "--json", "echo 102 94", 2, "the same answer for every input" },
    { "arcade", "--json", "echo hello", 2, "it printed:\n  hello" },
    { "arcade", "--json", "printf 'Error: \\033[2J' >&2; exit 4", 2, "  Error: \\" },
    { "arcade", "--json", "yes", 2, "stopped after printing" },
    { "crucible", "--input-name=../x", "true", 2, "inside the working folder" },
    { "crucible", "--input-file=no-such-file", "true", 2, "no-such-file" },
    { "crucible", "--part=3", "true", 2, "--part" },
  };

  check_cases (cases, G_N_ELEMENTS (cases));
}

#define OWN "--input-file=in"

static void
test_with_own_input (void)
{
  static const Case cases[] = {
    /* The lines of each input end as the user's own do. */
    { "crucible", OWN, "[ \"$(tail -c1 in)\" ] && grep -q '\r' in && " S "crucible in --part 2", 0,
      "Part 1 was not tested" },
    { "crucible", OWN, S "crucible in --part 1 --max-run 4 | sed 's/.*://'", 1,
      "Likely cause: A maximum run that is one too long" },
    { "crucible", OWN, "[ $(wc -l <in) = 29 ] && " S "crucible in", 0, "tested at the size" },
    { "crucible", OWN, "cmp -s in kept && " S "crucible in || echo Not my answer", 2,
      "it printed:\n  Not my answer" },
    { "crucible", OWN, S "crucible kept", 2, "the same answer for every input" },
    { "crucible", OWN, S "crucible in --part 1; no_such_step", 2, "name that with --part" },
    { "intcode", "--input-file=five", "! grep -q ^109, five && " S "intcode five --input 5", 0,
      "right on your own input" },
    { "intcode", "--input-file=five",
      "for n in 1 5; do tr -d - <five | " S "intcode --input $n; done", 1,
      "Last output for input 5" },
  };

  lay_out (S "generate crucible --width 30 --height 30 --seed 1 | sed '$!s/$/\r/' | head -c -1 >in;"
             "cp in kept; echo 3,11,1002,11,-7,11,4,11,99,0,0,0 >five");
  check_cases (cases, G_N_ELEMENTS (cases));
}

/* The input, a folder of notes and a file that does not exist yet are all reached by links. */
static void
test_own_files_are_never_written (void)
{
  g_autofree char *script =
      g_strdup_printf (S "intcode ../in --input 2; echo x | tee ../notes/a ../new >%s/project/full;"
                         "ln -sf \"$(cat where)\"/a \"$(readlink -f ../in)\"",
                       test_get_scratch ());
  g_autofree char *note = NULL, *input = NULL;
  g_autoptr (TestRun) run = NULL;

  lay_out (
      "mkdir -p project/.git project/day outside; cd project; echo kept >../outside/a;"
      "echo 3,0,4,0,99 >../outside/in; ln -s ../outside/in in; ln -s \"$PWD/../outside\" notes;"
      "ln -s \"$PWD/../outside/new\" new; echo \"$PWD/../outside\" >day/where");
  g_assert_cmpint (g_chdir ("project/day"), ==, 0);
  run =
      test_run_cli (NULL, "test", "intcode", "--input-file=../in", "--", "sh", "-c", script, NULL);

  assert_contains (run->out, "right on your own input");
  note = read_file ("../notes/a");
  input = read_file ("../in");
  g_assert_cmpstr (note, ==, "kept\n");
  g_assert_cmpstr (input, ==, "3,0,4,0,99\n");
  g_assert_false (g_file_test ("../new", G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test ("../full", G_FILE_TEST_EXISTS));
}

static void
test_input_named_in_the_command (void)
{
  g_autofree char *full = g_build_filename (test_get_scratch (), "input.txt", NULL);
  const char *const cases[][2] = { { "--input-name=input.txt", "./input.txt" },
                                   { "--input-file=input.txt", full } };

  lay_out ("echo 3,0,4,0,99 >input.txt");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestRun) run =
          test_run_cli (NULL, "test", "intcode", cases[i][0], "--", g_getenv ("SOLVENT_CLI"),
                        "intcode", cases[i][1], "--input={input}", NULL);

      assert_contains (run->out, "was right on");
    }
}

/* The runs pass their input through one file, outside the project. */
static void
test_runs_that_disturb_each_other (void)
{
  g_autofree char *script =
      g_strdup_printf ("cp {} %s/shared; sleep 0.05; " S "arcade shared", test_get_scratch ());

  lay_out (":");
  check_cases (&(Case){ "arcade", "--seed=0", script, 0, "right on 9 inputs" }, 1);
}

static void
test_refusals (void)
{
  g_autofree char *home = g_strdup (g_getenv ("HOME"));
  g_autoptr (TestRun) missing =
      test_run_cli (NULL, "test", "crucible", "--", "./no-such-solver", NULL);
  g_autoptr (TestRun) none = test_run_cli (NULL, "test", "arcade", NULL);

  g_assert_cmpint (missing->status, ==, 2);
  assert_contains (missing->err, "no-such-solver");
  g_assert_cmpint (none->status, ==, 2);
  assert_contains (none->err, "A command is needed");

  lay_out ("echo 11 >in; truncate -s 2G large");
  check_cases (&(Case){ "crucible", OWN, "true", 2, "more than 1024 MiB" }, 1);
  g_setenv ("HOME", test_get_scratch (), TRUE);
  check_cases (&(Case){ "crucible", OWN, "true", 2, "a home folder is never copied" }, 1);
  g_setenv ("HOME", home != NULL ? home : "/", TRUE);
  g_setenv ("FLATPAK_ID", SOLVENT_APP_ID, TRUE);
  check_cases (&(Case){ "crucible", OWN, "true", 2, "In the Flatpak" }, 1);
  g_unsetenv ("FLATPAK_ID");
}

/* The note holds a process and the path of an input. */
static void
assert_nothing_is_left (void)
{
  g_autofree char *noted = read_file ("note");
  char *path;

  g_assert_cmpint (kill ((pid_t) g_ascii_strtoll (noted, &path, 10), 0), ==, -1);
  g_assert_false (g_file_test (g_strstrip (path), G_FILE_TEST_EXISTS));
  g_remove ("note");
}

/* Each solver misbehaves on its first run only, which the second run of that input shows up. */
static void
test_nothing_is_left (void)
{
  static const char *const starts[] = { "sleep 100 & echo $! {} >note; wait",
                                        "setsid sleep 100 & echo $! {} >note; yes" };

  lay_out (":");
  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      g_autofree char *script =
          g_strdup_printf ("if [ -e note ]; then " S "arcade {}; else %s; fi", starts[i]);
      g_autoptr (TestRun) run =
          test_run_cli (NULL, "test", "arcade", "--time-limit=1", "--", "sh", "-c", script, NULL);

      g_assert_cmpint (run->status, !=, 2);
      assert_nothing_is_left ();
    }
}

/* The solver sends the signals, to the Solvent that is its parent. */
static void
test_signals (void)
{
  const char *outer = "ulimit -c 0; exec " S "test arcade --time-limit=1 -- sh -c \"$0\"";
  const char *argv[] = { "/bin/sh", "-c", outer,
                         "setsid sleep 100 & echo $! {} >note; kill -QUIT $PPID; wait", NULL };
  GPid pid;
  int status;

  lay_out (":");
  signal (SIGQUIT, SIG_DFL);
  signal (SIGTSTP, SIG_DFL);
  g_assert_true (
      g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, NULL, NULL, &status, NULL));
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGQUIT);
  assert_nothing_is_left ();

  /* It stays stopped for longer than the limit, and the run goes on to its end. */
  argv[3] = "[ -e began ] || { : >began; kill -TSTP $PPID; sleep 0.2; sleep 0.2; : >ended; }";
  g_assert_true (g_spawn_async (NULL, (char **) argv, NULL,
                                G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                                &pid, NULL));
  g_assert_true (waitpid (pid, &status, WUNTRACED) == pid && WIFSTOPPED (status));
  g_usleep (1200 * G_TIME_SPAN_MILLISECOND);
  g_assert_false (g_file_test ("ended", G_FILE_TEST_EXISTS));
  kill (pid, SIGCONT);
  waitpid (pid, &status, 0);
  g_assert_true (g_file_test ("ended", G_FILE_TEST_EXISTS));
}

static void
run_in_place (gconstpointer test)
{
  g_autofree char *folder = g_get_current_dir ();

  ((GTestFunc) test) ();
  g_assert_cmpint (g_chdir (folder), ==, 0);
}

static void
add (const char *name, GTestFunc test)
{
  g_autofree char *path = g_strconcat ("/diagnosis/cli/", name, NULL);

  g_test_add_data_func (path, (gconstpointer) test, run_in_place);
}

int
main (int argc, char **argv)
{
  g_autofree char *cli = g_canonicalize_filename (g_getenv ("SOLVENT_CLI"), NULL);

  g_setenv ("SOLVENT_CLI", cli, TRUE);
  g_test_init (&argc, &argv, NULL);
  add ("without-own-input", test_without_own_input);
  add ("with-own-input", test_with_own_input);
  add ("own-files-are-never-written", test_own_files_are_never_written);
  add ("input-named-in-the-command", test_input_named_in_the_command);
  add ("runs-that-disturb-each-other", test_runs_that_disturb_each_other);
  add ("refusals", test_refusals);
  add ("nothing-is-left", test_nothing_is_left);
  add ("signals", test_signals);
  return g_test_run ();
}
