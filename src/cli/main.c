/* solvent-cli: picks the subcommand, and turns its outcome into an exit status. */
#include "cli/arcade/arcade.h"
#include "cli/common/output.h"
#include "cli/common/progress.h"
#include "cli/crucible/crucible.h"
#include "cli/crucible/generate-crucible.h"
#include "cli/intcode/assembly.h"
#include "cli/intcode/intcode.h"
#include "cli/test/test.h"
#include "cli/water/generate-water.h"
#include "cli/water/level.h"
#include "cli/water/water.h"
#include "core/base/error.h"
#include "core/base/i18n.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

typedef struct
{
  const char *name;
  CliCommand *run;
  const char *summary;
} Subcommand;

static const Subcommand subcommands[] = {
  { "crucible", cli_crucible, N_ ("Find the route over a map that loses least heat") },
  { "arcade", cli_arcade, N_ ("Count an arcade program’s blocks, and play it to the end") },
  { "water", cli_water, N_ ("Find the shortest way to sort a level") },
  { "level", cli_level, N_ ("Print any level or screenshot as a saved level") },
  { "generate water", cli_generate_water, N_ ("Deal a solvable level") },
  { "generate crucible", cli_generate_crucible, N_ ("Make a map") },
  { "intcode", cli_intcode, N_ ("Run an Intcode program") },
  { "assemble", cli_assembly_assemble, N_ ("Turn assembly source into an Intcode program") },
  { "disassemble", cli_assembly_disassemble, N_ ("Turn an Intcode program into assembly source") },
  { "test crucible", cli_test_crucible, N_ ("Find a small map that your own solver gets wrong") },
  { "test intcode", cli_test_intcode, N_ ("Find the faulty feature of your own Intcode machine") },
  { "test arcade", cli_test_arcade, N_ ("Find a small game that your own solver gets wrong") },
};

static void
print_help (void)
{
  g_print ("%s\n  solvent-cli %s\n\n%s\n", _ ("Usage:"), _ ("COMMAND [OPTION…] [FILE]"),
           _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (subcommands); i++)
    g_print ("  %-19s %s\n", subcommands[i].name, _ (subcommands[i].summary));
  g_print ("\n%s\n  %-19s %s\n  %-19s %s\n\n%s\n", _ ("Options:"), "-h, --help",
           _ ("Show this help, or a command’s options"), "--version", _ ("Show the version"),
           _ ("Exit status: 0 answered, 1 no solution, 2 bad usage or input, 3 out of budget."));
}

/* How many of @words spell the subcommand's name; 0 where they do not. */
static guint
match (const Subcommand *subcommand, char **words)
{
  g_auto (GStrv) name = g_strsplit (subcommand->name, " ", -1);
  guint count = 0;

  for (; name[count] != NULL; count++)
    if (g_strcmp0 (name[count], words[count]) != 0)
      return 0;
  return count;
}

/* @arguments start with the last word of the subcommand's name. */
static CliStatus
run (const Subcommand *subcommand, char **arguments)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autofree char *name = g_strconcat ("solvent-cli ", subcommand->name, NULL);
  g_autoptr (GHashTable) option_values = g_hash_table_new_full (NULL, NULL, g_free, NULL);
  g_autoptr (GError) error = NULL;
  Cli cli = { .summary = _ (subcommand->summary),
              .arguments = g_strdupv (arguments),
              .option_values = option_values,
              .budget = budget };
  CliStatus status;

  g_set_prgname (name);
  status = subcommand->run (&cli, &error);
  cli_progress_end (&cli);

  if (error != NULL)
    {
      gboolean limit = g_error_matches (error, SOLVENT_ERROR, SOLVENT_ERROR_OUT_OF_BUDGET);

      if (limit && cli.json && !cli.printed_json)
        puts ("{\"status\":\"limit\"}");
      cli_output_message ("%s", error->message);
      status = limit ? CLI_OUT_OF_BUDGET : CLI_BAD_INPUT;
    }
  g_strfreev (cli.arguments);
  return status;
}

static CliStatus
dispatch (char **words)
{
  const char *first = words[0];
  gboolean generate = g_strcmp0 (first, "generate") == 0;
  gboolean test = g_strcmp0 (first, "test") == 0;
  const char *option = generate || test ? words[1] : first;

  for (gsize i = 0; i < G_N_ELEMENTS (subcommands); i++)
    {
      guint length = match (&subcommands[i], words);

      if (length > 0)
        return run (&subcommands[i], words + length - 1);
    }

  if (g_strcmp0 (option, "--help") == 0 || g_strcmp0 (option, "-h") == 0)
    print_help ();
  else if (g_strcmp0 (option, "--version") == 0)
    g_print ("solvent-cli %s\n", SOLVENT_VERSION);
  else
    {
      if (first == NULL)
        cli_output_message (_ ("A command is needed; see “solvent-cli --help”"));
      else if (generate)
        cli_output_message (_ ("“generate” needs “water” or “crucible” after it"));
      else if (test)
        cli_output_message (_ ("“test” needs “crucible”, “intcode” or “arcade” after it"));
      else
        cli_output_message (_ ("Unknown command “%s”; see “solvent-cli --help”"), first);
      return CLI_BAD_INPUT;
    }
  return CLI_ANSWERED;
}

/* Solvent's text is UTF-8 in every locale; g_print() would turn it into question marks. */
static void
print_as_is (const char *text)
{
  fputs (text, stdout);
}

static void
print_error_as_is (const char *text)
{
  fputs (text, stderr);
}

int
main (int argc, char **argv)
{
  CliStatus status;

  solvent_i18n_init ();
  g_set_print_handler (print_as_is);
  g_set_printerr_handler (print_error_as_is);

  /* Only local files are read, and loading GIO's modules would double the start-up time. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  /* A closed pipe ends the program quietly, even where its parent ignores the signal. */
  signal (SIGPIPE, SIG_DFL);
  /* Once glibc has seen a block this large freed, it keeps smaller ones for the next use. Part 2
   * then works in the pages of part 1. */
  g_free (g_malloc (1 << 20));

  status = dispatch (argv + MIN (argc, 1));
  if (fflush (stdout) != 0 || ferror (stdout))
    {
      cli_output_message (_ ("Could not write the output: %s"), g_strerror (errno));
      return CLI_BAD_INPUT;
    }
  return status;
}
