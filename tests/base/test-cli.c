/* What all subcommands share. */
#include "support.h"

#include <signal.h>

static void
assert_bad_input (TestRun *run, const char *cause)
{
  g_assert_cmpint (run->status, ==, 2);
  g_assert_cmpstr (run->out, ==, "");
  assert_contains (run->err, cause);
  test_run_free (run);
}

static void
test_version (void)
{
  g_autoptr (TestRun) run = test_run_cli (NULL, "--version", NULL);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->out, ==, "solvent-cli " SOLVENT_VERSION "\n");
}

static void
test_bad_usage (void)
{
  assert_bad_input (test_run_cli (NULL, NULL), "A command is needed");
  assert_bad_input (test_run_cli (NULL, "chess", NULL), "Unknown command “chess”");
  assert_bad_input (test_run_cli (NULL, "generate", NULL), "“water” or “crucible”");
  assert_bad_input (test_run_cli (NULL, "water", "--fast", NULL), "--fast");
  assert_bad_input (test_run_cli (NULL, "water", "a", "b", NULL), "Unexpected argument “b”");
  assert_bad_input (test_run_cli (NULL, "crucible", "--image", "x.gif", NULL), ".png or .svg");
}

static void
test_bad_files (void)
{
  assert_bad_input (test_run_cli (NULL, "water", "/", "--json", NULL), "/: This is a folder");
  assert_bad_input (test_run_cli (NULL, "arcade", "no\033[2Jfile", NULL),
                    "no\\x1b[2Jfile: No such file");
  assert_bad_input (test_run_cli ("1102,34,55,7,4,7,99,0", "crucible", NULL), "solvent-cli arcade");
  assert_bad_input (test_run_cli ("24134\n32154\n32552\n", "water", NULL), "solvent-cli crucible");
  assert_bad_input (test_run_cli ("24134\n32154\n32552\n", "arcade", NULL), "solvent-cli crucible");
}

/* Starts a program that prints for ever, and waits until it is under way. */
static GSubprocess *
start_endless_output (void)
{
  static const char program[] = "104,1,1105,1,0";
  GSubprocess *process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        g_getenv ("SOLVENT_CLI"), "intcode", "--trace", NULL);
  GOutputStream *input = g_subprocess_get_stdin_pipe (process);
  char byte;

  g_output_stream_write_all (input, program, sizeof program - 1, NULL, NULL, NULL);
  g_output_stream_close (input, NULL, NULL);
  g_assert_cmpint (
      g_input_stream_read (g_subprocess_get_stdout_pipe (process), &byte, 1, NULL, NULL), ==, 1);
  return process;
}

static void
assert_ends_by (GSubprocess *process, int signal_number)
{
  g_subprocess_wait (process, NULL, NULL);
  g_assert_true (g_subprocess_get_if_signaled (process));
  g_assert_cmpint (g_subprocess_get_term_sig (process), ==, signal_number);
}

static void
test_closed_pipe (void)
{
  g_autoptr (GSubprocess) process = start_endless_output ();

  g_input_stream_close (g_subprocess_get_stdout_pipe (process), NULL, NULL);
  assert_ends_by (process, SIGPIPE);
}

static void
test_interrupt (void)
{
  g_autoptr (GSubprocess) process = NULL;

  signal (SIGINT, SIG_DFL); /* a background job inherits it ignored */
  process = start_endless_output ();
  g_subprocess_send_signal (process, SIGINT);
  assert_ends_by (process, SIGINT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/version", test_version);
  g_test_add_func ("/cli/bad-usage", test_bad_usage);
  g_test_add_func ("/cli/bad-files", test_bad_files);
  g_test_add_func ("/cli/closed-pipe", test_closed_pipe);
  g_test_add_func ("/cli/interrupt", test_interrupt);
  return g_test_run ();
}
