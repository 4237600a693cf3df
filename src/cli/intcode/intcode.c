#include "cli/intcode/intcode.h"

#include "cli/common/input.h"
#include "cli/common/options.h"
#include "cli/common/output.h"
#include "cli/common/progress.h"
#include "core/arcade/document/document.h"
#include "core/arcade/kind.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/intcode/assembly/names.h"
#include "core/intcode/machine/describe.h"
#include "core/intcode/machine/machine.h"
#include "core/intcode/machine/numbers.h"
#include "core/intcode/machine/run.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define STEPS_PER_CHECK (1 << 20)
#define OUTPUT_BATCH 512
#define LINE_BYTES (1 << 20)
/* --json has to keep the output until the end. */
#define MAX_JSON_BYTES ((gsize) 64 << 20)

typedef struct
{
  Cli *cli;
  gboolean ascii;
  gboolean trace;
  gboolean writes;
  gint64 max_steps; /* -1 for no limit */

  IntcodeMachine machine;
  GArray *inputs;
  guint inputs_used;
  char *line; /* for reading more from standard input; NULL where that is not done */
  GArray *printed_words;

  GString *text;       /* output that has not been printed yet, from @printed on */
  gsize printed;       /* the last character stays, since it says whether a line is open */
  guint64 quiet_since; /* the step of the last input or output, or a little later */
  guint64 patience;
} Run;

static void
run_clear (Run *run)
{
  intcode_machine_clear (&run->machine);
  g_array_unref (run->inputs);
  g_free (run->line);
  g_clear_pointer (&run->printed_words, g_array_unref);
  g_string_free (run->text, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

static gboolean
read_range (const IntcodeNames *names,
            const char *option,
            const char *text,
            gsize *first,
            gsize *count,
            GError **error)
{
  if (intcode_names_read_range (names, text, first, count, error))
    return TRUE;
  g_prefix_error (error, "%s: ", option);
  return FALSE;
}

/* Does --set. @settings may be NULL. */
static gboolean
set_words (IntcodeMachine *machine, const IntcodeNames *names, char **settings, GError **error)
{
  for (; settings != NULL && *settings != NULL; settings++)
    {
      g_auto (GStrv) sides = g_strsplit (*settings, "=", 2);
      gsize first = 0, count = 0;
      gint64 value = 0;

      if (g_strv_length (sides) != 2)
        return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                                  _ ("--set takes ADDRESS=VALUE, such as 0=2, not “%s”"),
                                  *settings);
      if (!read_range (names, "--set", g_strstrip (sides[0]), &first, &count, error) ||
          !cli_options_read_int ("--set", g_strstrip (sides[1]), G_MININT64, G_MAXINT64, &value,
                                 error))
        return FALSE;
      for (gsize address = first; address < first + count; address++)
        if (!intcode_machine_write (machine, address, value))
          return solvent_error_set (error, SOLVENT_ERROR_OUT_OF_BUDGET,
                                    _ ("there is not enough memory to write to address %lld"),
                                    (long long) address);
    }
  return TRUE;
}

/* Returns the addresses that --print names, as a GArray of gsize. @ranges may be NULL. */
static GArray *
read_addresses (const IntcodeNames *names, char **ranges, GError **error)
{
  g_autoptr (GArray) addresses = g_array_new (FALSE, FALSE, sizeof (gsize));

  for (; ranges != NULL && *ranges != NULL; ranges++)
    {
      gsize first = 0, count = 0;

      if (!read_range (names, "--print", *ranges, &first, &count, error))
        return NULL;
      if (count > INTCODE_ADDRESS_LIMIT - addresses->len)
        {
          solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                             _ ("--print takes at most %d addresses"), INTCODE_ADDRESS_LIMIT);
          return NULL;
        }
      for (gsize address = first; address < first + count; address++)
        g_array_append_val (addresses, address);
    }
  return g_steal_pointer (&addresses);
}

/* A value a line; or as @json, the member "memory" with a comma before it. */
static void
print_words (const IntcodeMachine *machine, const GArray *addresses, gboolean json)
{
  for (guint i = 0; i < addresses->len; i++)
    {
      gsize address = g_array_index (addresses, gsize, i);
      long long value = intcode_machine_read (machine, address);

      if (json)
        printf ("%s{\"address\":%zu,\"value\":%lld}%s", i == 0 ? ",\"memory\":[" : ",", address,
                value, i + 1 == addresses->len ? "]" : "");
      else
        printf ("%lld\n", value);
    }
}

static gboolean
add_input (Run *run, const char *line, const char *source, GError **error)
{
  g_autoptr (GArray) numbers = intcode_numbers_parse_input (line, run->ascii, error);

  if (numbers == NULL)
    {
      g_prefix_error (error, "%s: ", source);
      return FALSE;
    }
  g_array_append_vals (run->inputs, numbers->data, numbers->len);
  return TRUE;
}

static void
print_text (Run *run)
{
  if (run->cli->json || run->text->len == run->printed)
    return;
  cli_progress_end (run->cli);
  fputs (run->text->str + run->printed, stdout);
  g_string_erase (run->text, 0, run->text->len - 1);
  run->printed = 1;
}

static void
add_output (Run *run, gint64 value)
{
  if (run->cli->json)
    g_string_append_printf (run->text, run->text->len > 0 ? ",%lld" : "%lld", (long long) value);
  else if (run->ascii)
    intcode_describe_ascii (value, run->text);
  else
    g_string_append_printf (run->text, "%lld\n", (long long) value);
}

static void
note_sign_of_life (Run *run)
{
  run->quiet_since = run->machine.steps;
  run->patience = STEPS_PER_CHECK;
}

static gboolean
feed (Run *run, GError **error)
{
  char *line = run->line;

  while (run->inputs_used == run->inputs->len && line != NULL)
    {
      cli_progress_end (run->cli);
      fflush (stdout);
      if (!run->ascii && isatty (STDIN_FILENO))
        g_printerr ("%s ", _ ("Input:"));
      if (fgets (line, LINE_BYTES, stdin) == NULL)
        break;
      if (strchr (line, '\n') == NULL && !feof (stdin))
        return solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                                  _ ("A line of input may have at most %d characters"),
                                  LINE_BYTES - 2);
      line[strcspn (line, "\r\n")] = '\0';
      g_array_set_size (run->inputs, run->inputs_used = 0);
      if (!add_input (run, line, _ ("standard input"), error))
        return FALSE;
    }

  if (run->inputs_used == run->inputs->len)
    return solvent_error_set (
        error, SOLVENT_ERROR_BAD_INPUT,
        _ ("The program asks for input at address %lld, and there is none left; "
           "give more with --input"),
        (long long) run->machine.ip);
  intcode_machine_feed (&run->machine, g_array_index (run->inputs, gint64, run->inputs_used++));
  note_sign_of_life (run);
  return TRUE;
}

static IntcodeStatus
advance (Run *run, guint64 max_steps)
{
  gint64 values[OUTPUT_BATCH];
  IntcodeOutput output = { values, OUTPUT_BATCH };
  IntcodeStatus status = intcode_run (&run->machine, max_steps, &output);

  for (gsize i = 0; i < output.count; i++)
    add_output (run, values[i]);
  if (output.count > 0)
    note_sign_of_life (run);
  return status;
}

static IntcodeStatus
advance_with_trace (Run *run)
{
  gint64 base = run->machine.base;
  IntcodeStep step;
  IntcodeStatus status = intcode_machine_step (&run->machine, &step);

  if (status != INTCODE_RUNNING)
    return status;
  intcode_describe_step (&step, base, run->writes, run->text);
  g_string_append_c (run->text, '\n');
  if (step.instruction.operation->opcode == INTCODE_OUTPUT)
    note_sign_of_life (run);
  return run->machine.halted ? INTCODE_HALTED : INTCODE_RUNNING;
}

/* With a step limit, the user has said how long to wait. */
static gboolean
is_stuck (Run *run)
{
  if (run->max_steps >= 0 || run->machine.steps - run->quiet_since < run->patience)
    return FALSE;
  run->patience *= 2;
  fflush (stdout);
  if (!run->trace)
    cli_progress_begin (run->cli);
  return intcode_machine_is_looping (&run->machine);
}

static CliStatus
run_to_end (Run *run, GError **error)
{
  for (;;)
    {
      guint64 left = run->max_steps < 0 ? G_MAXUINT64 : run->max_steps - run->machine.steps;
      IntcodeStatus status;

      if (left == 0)
        {
          solvent_error_set (error, SOLVENT_ERROR_OUT_OF_BUDGET,
                             _ ("The step limit ran out at address %lld"),
                             (long long) run->machine.ip);
          return CLI_OUT_OF_BUDGET;
        }
      if (run->text->len > MAX_JSON_BYTES)
        {
          solvent_error_set (error, SOLVENT_ERROR_OUT_OF_BUDGET,
                             _ ("There is too much output to keep for --json"));
          return CLI_OUT_OF_BUDGET;
        }

      status = run->trace ? advance_with_trace (run) : advance (run, MIN (left, STEPS_PER_CHECK));
      print_text (run);
      solvent_budget_report (run->cli->budget, -1, run->machine.steps);

      if (status == INTCODE_HALTED)
        return CLI_ANSWERED;
      if (status == INTCODE_FAULTED)
        {
          intcode_describe_fault (&run->machine, error);
          return cli_input_blame (run->cli, error);
        }
      /* main() reports output that could not be written. */
      if (ferror (stdout) || (status == INTCODE_NEEDS_INPUT && !feed (run, error)))
        return CLI_BAD_INPUT;
      if (is_stuck (run))
        return CLI_NO_SOLUTION;
    }
}

static void
finish (Run *run, CliStatus status)
{
  static const char *const names[] = {
    [CLI_ANSWERED] = "halted", [CLI_NO_SOLUTION] = "stuck", [CLI_OUT_OF_BUDGET] = "limit"
  };
  g_autofree char *warning = intcode_describe_wrap (&run->machine);

  cli_progress_end (run->cli);
  if (run->cli->json && status != CLI_BAD_INPUT)
    {
      /* By hand: json-glib would need a hundred bytes for each output. */
      printf ("{\"output\":[%s],\"status\":\"%s\",\"steps\":%lld", run->text->str, names[status],
              (long long) run->machine.steps);
      print_words (&run->machine, run->printed_words, TRUE);
      puts ("}");
      run->cli->printed_json = TRUE;
    }
  else if (run->printed > 0 && run->text->str[0] != '\n')
    putchar ('\n');
  if (!run->cli->json && status != CLI_BAD_INPUT)
    print_words (&run->machine, run->printed_words, FALSE);

  if (warning != NULL)
    cli_output_message ("%s", warning);
  if (status == CLI_NO_SOLUTION)
    cli_output_message (
        _ ("The program is stuck: it loops for ever through address %lld, without input "
           "or output"),
        (long long) run->machine.ip);
}

static void
note_saved_game (const ArcadeDocument *document)
{
  if (document->inputs.count > 0 || document->edits->len > 0 ||
      document->wiring == ARCADE_WIRING_PLAY)
    cli_output_message (_ ("This is a saved game. Its program starts afresh, without the coin, "
                           "the input or the memory edits that were saved with it"));
}

CliStatus
cli_intcode (Cli *cli, GError **error)
{
  g_auto (Run) run = { .cli = cli,
                       .max_steps = -1,
                       .inputs = g_array_new (FALSE, FALSE, sizeof (gint64)),
                       .text = g_string_new (NULL),
                       .patience = STEPS_PER_CHECK };
  g_auto (GStrv) inputs = NULL;
  g_auto (GStrv) settings = NULL;
  g_auto (GStrv) ranges = NULL;
  const char *max_steps = NULL;
  const GOptionEntry entries[] = {
    { "input", 0, 0, G_OPTION_ARG_STRING_ARRAY, &inputs,
      N_ ("Numbers for the program to read, or with --ascii a line of text; may be repeated"),
      "1,2,3" },
    { "ascii", 0, 0, G_OPTION_ARG_NONE, &run.ascii, N_ ("Take input and output as text"), NULL },
    { "set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &settings,
      N_ ("Change a word of memory before the run; may be repeated"), N_ ("ADDRESS=VALUE") },
    { "print", 0, 0, G_OPTION_ARG_STRING_ARRAY, &ranges,
      N_ ("Print a word of memory after the run; may be repeated"), N_ ("ADDRESS") },
    { "max-steps", 0, 0, G_OPTION_ARG_STRING, &max_steps, N_ ("Stop after this many instructions"),
      "N" },
    { "trace", 0, 0, G_OPTION_ARG_NONE, &run.trace,
      N_ ("Print a line for each instruction, in place of the output"), NULL },
    { "writes", 0, 0, G_OPTION_ARG_NONE, &run.writes,
      N_ ("Trace, with a last column for each write to memory"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (ArcadeDocument) document = NULL;
  CliStatus status;

  if (!cli_options_parse (cli, entries, CLI_TAKES_FILE | CLI_TAKES_JSON, error) ||
      !cli_options_read_int ("--max-steps", max_steps, 0, G_MAXINT64, &run.max_steps, error))
    return CLI_BAD_INPUT;
  run.trace = run.trace || run.writes;
  if (run.trace && cli->json)
    {
      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("--trace cannot be used with --json"));
      return CLI_BAD_INPUT;
    }
  for (char **input = inputs; input != NULL && *input != NULL; input++)
    if (!add_input (&run, *input, "--input", error))
      return CLI_BAD_INPUT;
  document = cli_input_open (cli, &arcade_kind, error);
  if (document == NULL)
    return CLI_BAD_INPUT;

  intcode_machine_init (&run.machine, document->program);
  if (!set_words (&run.machine, document->names, settings, error) ||
      (run.printed_words = read_addresses (document->names, ranges, error)) == NULL)
    return CLI_BAD_INPUT;
  note_saved_game (document);

  /* With --json there is no output to answer, so nothing is asked at a terminal. */
  if (inputs == NULL && cli->path != NULL && (run.ascii || !cli->json || !isatty (STDIN_FILENO)))
    run.line = g_malloc (LINE_BYTES);
  status = run_to_end (&run, error);
  finish (&run, status);
  return status;
}
