/* What the subcommands share: options, input, output and exit statuses. */
#pragma once

#include "core/base/budget.h"
#include "core/base/kind.h"
#include "draw/export.h"

typedef enum
{
  CLI_ANSWERED = 0,
  CLI_NO_SOLUTION = 1, /* unsolvable, no route, a game lost or stuck, an illegal route */
  CLI_BAD_INPUT = 2,
  CLI_OUT_OF_BUDGET = 3,
} CliStatus;

/* The common options and arguments that a subcommand takes. */
typedef enum
{
  CLI_TAKES_FILE = 1 << 0,
  CLI_TAKES_JSON = 1 << 1,
  CLI_TAKES_IMAGE = 1 << 2,
} CliTakes;

typedef struct _CliProgress CliProgress;

typedef struct
{
  const char *summary;
  GStrv arguments;

  /* Set by cli_parse(). */
  const char *path; /* NULL for standard input */
  gboolean json;
  char *image_path; /* NULL without --image */
  DrawFormat image_format;

  gboolean printed_json;
  SolventBudget *budget;
  CliProgress *progress;
} Cli;

/* A subcommand. main() prints any @error, and then exits with the status that it stands for:
 * CLI_OUT_OF_BUDGET for SOLVENT_ERROR_OUT_OF_BUDGET, otherwise CLI_BAD_INPUT. Where --json was
 * given and the subcommand printed no object, running out of budget prints {"status": "limit"}. */
typedef CliStatus CliCommand (Cli *cli, GError **error);

CliCommand cli_arcade, cli_assemble, cli_crucible, cli_disassemble, cli_generate_crucible,
    cli_generate_water, cli_intcode, cli_level, cli_water;

/* Parses the command line. @entries, which may be NULL, are marked with N_(). */
gboolean cli_parse (Cli *cli, const GOptionEntry *entries, CliTakes takes, GError **error);
/* Reads an option's value, in decimal only. A NULL @text leaves @value as it is. */
gboolean cli_parse_int (
    const char *option, const char *text, gint64 min, gint64 max, gint64 *value, GError **error);
/* Reads --seed. Without one, picks a seed and names it on standard error. */
gboolean cli_parse_seed (const char *text, gint64 *seed, GError **error);

/* The input, as @kind's content or as decoded text. The caller frees it. */
gpointer cli_open (Cli *cli, const SolventKind *kind, GError **error);
char *cli_read_text (Cli *cli, GError **error);
/* Puts the input's name before an error that was found in it later. Returns CLI_BAD_INPUT. */
CliStatus cli_blame_input (Cli *cli, GError **error);

/* Between these, a terminal shows the progress of cli->budget. Print nothing meanwhile. */
void cli_begin_progress (Cli *cli);
void cli_end_progress (Cli *cli);

/* Results go to standard output with g_print(); users' text through solvent_text_printable(). */
void cli_print_json (Cli *cli, JsonObject *object);
/* The saved format: on one line with --json. */
void cli_print_saved (Cli *cli, const SolventKind *kind, gconstpointer content);
/* A message on standard error, made printable. */
void cli_message (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Writes @image to the --image file, and unrefs it. NULL fails, with @error already set. */
gboolean cli_save_image (Cli *cli, GBytes *image, GError **error);
