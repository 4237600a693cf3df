#include "support.h"

#include <glib/gstdio.h>

/* Draws a block and a ball. With the coin it then reads once, breaks the block and scores 30. */
#define GAME                                                                                       \
  "1,35,36,37,104,0,104,0,104,2,104,1,104,0,104,4,1005,37,33,3,37,104,0,104,0,104,0,104,-1,104,0," \
  "104,30,99,0,0,1,0"
#define DOUBLER "3,9,102,2,9,9,4,9,99,0"

static void
check (TestRun *owned, int status, const char *out, const char *err)
{
  g_autoptr (TestRun) run = owned;

  assert_contains (run->err, err);
  g_assert_cmpstr (run->out, ==, out);
  g_assert_cmpint (run->status, ==, status);
}

static void
test_arcade (void)
{
  check (test_run_cli (GAME, "arcade", NULL), 0,
         "Part 1: 1 block\nPart 2: score 30, won after 1 frame\n", "");
  check (test_run_cli (GAME, "arcade", "--json", NULL), 0,
         "{\"blocks\":1,\"score\":30,\"outcome\":\"won\",\"frames\":1}\n", "");
  check (test_run_cli (GAME, "arcade", "--part", "1", "--screen", NULL), 0, "=o\nPart 1: 1 block\n",
         "");
  check (test_run_cli (GAME, "arcade", "--part", "3", NULL), 2, "", "--part");
  check (test_run_cli ("1,0,0,20,104,0,104,0,104,2,99", "arcade", "--part", "2", NULL), 1,
         "Part 2: score 0, lost after 0 frames\n", "");
  check (test_run_cli ("1105,1,0", "arcade", "--json", NULL), 1,
         "{\"blocks\":null,\"outcome\":\"stuck\"}\n", "spins");
  check (test_run_cli ("104,1,104,0,104,3,104,6,104,0,104,4,99", "arcade", "--screen", NULL), 2,
         " _    o\nPart 1: 0 blocks\n", "Part 2: ");
  check (test_run_cli (DOUBLER, "arcade", NULL), 2, "", "solvent-cli intcode");
  check (test_run_cli ("1,0,0,0,99", "arcade", NULL), 2, "", "drew nothing");
}

static void
test_image (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "screen.svg", NULL);
  g_autofree char *contents = NULL;

  check (test_run_cli (GAME, "arcade", "--part=1", "--image", path, NULL), 0, "Part 1: 1 block\n",
         "");
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  assert_contains (contents, "linearGradient");
  g_remove (path);
  g_rmdir (folder);
}

static void
test_intcode (void)
{
  check (test_run_cli (DOUBLER, "intcode", "--input", "-21", NULL), 0, "-42\n", "");
  check (test_run_cli (DOUBLER, "intcode", "--input", "4", "--json", NULL), 0,
         "{\"output\":[8],\"status\":\"halted\",\"steps\":4}\n", "");
  check (test_run_cli (DOUBLER, "intcode", "--input=4", "--max-steps=3", "--json", NULL), 3,
         "{\"output\":[8],\"status\":\"limit\",\"steps\":3}\n", "step limit");
  check (test_run_cli (DOUBLER, "intcode", "--ascii", "--input", "0", NULL), 0, "`\n", "");
  check (test_run_cli ("104,72,104,27,104,105,99", "intcode", "--ascii", NULL), 0, "H\n27\ni\n",
         "");
  check (test_run_cli (DOUBLER, "intcode", "--input", "9223372036854775807", NULL), 0, "-2\n",
         "wrapped, first at address 2");
  check (test_run_cli (DOUBLER, "intcode", NULL), 2, "", "asks for input at address 0");
  check (test_run_cli (DOUBLER, "intcode", "--input", "x", NULL), 2, "", "--input");
  check (test_run_cli ("104,5,42", "intcode", NULL), 2, "5\n", "Fault at address 2");
  check (test_run_cli ("1105,1,0", "intcode", NULL), 1, "", "stuck");
}

static void
test_trace (void)
{
  check (test_run_cli ("109,3,21101,2,5,9,204,9,99", "intcode", "--trace", NULL), 0,
         "0\t0\t109,3\tarb 3\t3 -> rb\n"
         "2\t3\t21101,2,5,9\tadd 2, 5, [rb+9]\t2 + 5 = 7 -> [12]\n"
         "6\t3\t204,9\tout [rb+9]\toutput 7\n"
         "8\t3\t99\thlt\thalt\n",
         "");
  check (test_run_cli ("109,3,21101,2,5,9,204,9,99", "intcode", "--writes", NULL), 0,
         "0\t0\t109,3\tarb 3\t3 -> rb\t\n"
         "2\t3\t21101,2,5,9\tadd 2, 5, [rb+9]\t2 + 5 = 7 -> [12]\t12=7\n"
         "6\t3\t204,9\tout [rb+9]\toutput 7\t\n"
         "8\t3\t99\thlt\thalt\t\n",
         "");
}

static void
test_trace_of_a_game (void)
{
  g_autoptr (TestRun) run = test_run_cli (GAME, "arcade", "--trace", "--writes", NULL);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_true (g_str_has_prefix (run->out, "0\t0\t2,35,36,37\t"));
  assert_contains (run->out, "\tin [37]\tinput 0 -> [37]\t37=0\n");
}

static void
test_set_and_print (void)
{
  check (test_run_cli ("1,0,0,0,99,20,22", "intcode", "--set=1=5", "--set=2=6", "--print=0", NULL),
         0, "42\n", "");
  check (test_run_cli ("hlt\nrow: zero 3", "intcode", "--set=row..row+1=7", "--print=row+1..3",
                       "--json", NULL),
         0,
         "{\"output\":[],\"status\":\"halted\",\"steps\":1,\"memory\":[{\"address\":2,\"value\":7},"
         "{\"address\":3,\"value\":0}]}\n",
         "");
  check (test_run_cli ("99", "intcode", "--set=1", NULL), 2, "", "ADDRESS=VALUE");
  check (test_run_cli ("99", "intcode", "--print=-1", NULL), 2, "", "--print: ");
}

static void
test_files (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "program.txt", NULL);

  g_assert_true (g_file_set_contents (path, DOUBLER, -1, NULL));
  check (test_run_cli ("21\n", "intcode", path, NULL), 0, "42\n", "");
  g_assert_true (g_file_set_contents (path, GAME, -1, NULL));
  check (test_run_cli ("1\n", "arcade", path, "--replay=-", "--json", NULL), 1,
         "{\"replay\":{\"log\":\"joystick\",\"verdict\":\"joystick-differs\",\"frame\":0,"
         "\"expected\":0,"
         "\"got\":1,\"score\":30,\"blocks\":0,\"causes\":[]}}\n",
         "");
  check (test_run_cli ("{\"format\": \"solvent\", \"version\": 1, \"puzzle\": \"arcade\", "
                       "\"program\": \"104,5,99\", \"input\": \"3\"}",
                       "intcode", NULL),
         0, "5\n", "starts afresh");
  g_remove (path);
  g_rmdir (folder);
}

static void
test_round_trip (void)
{
  g_autoptr (TestRun) source = test_run_cli (GAME, "disassemble", NULL);

  check (test_run_cli (source->out, "assemble", NULL), 0, GAME "\n", "");
  check (test_run_cli ("hlt\nnop", "assemble", NULL), 2, "", "Line 2, column 1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/arcade/cli/arcade", test_arcade);
  g_test_add_func ("/arcade/cli/image", test_image);
  g_test_add_func ("/arcade/cli/intcode", test_intcode);
  g_test_add_func ("/arcade/cli/trace", test_trace);
  g_test_add_func ("/arcade/cli/trace-of-a-game", test_trace_of_a_game);
  g_test_add_func ("/arcade/cli/set-and-print", test_set_and_print);
  g_test_add_func ("/arcade/cli/files", test_files);
  g_test_add_func ("/arcade/cli/round-trip", test_round_trip);
  return g_test_run ();
}
