/* What every subcommand is given, and the exit statuses that it may return. */
#pragma once

#include "core/base/budget.h"
#include "draw/export.h"

typedef enum
{
  CLI_ANSWERED = 0,
  CLI_NO_SOLUTION = 1, /* unsolvable, no route, a game lost or stuck, an illegal route */
  CLI_BAD_INPUT = 2,
  CLI_OUT_OF_BUDGET = 3,
} CliStatus;

typedef struct _CliProgress CliProgress;

typedef struct
{
  const char *summary;
  GStrv arguments;

  /* Set by cli_options_parse(). */
  const char *path; /* NULL for standard input */
  char **command;   /* the user's own, with its arguments */
  gboolean json;
  const char *image_path; /* NULL without --image */
  DrawFormat image_format;
  GHashTable *option_values; /* the set of strings that were parsed, which main() frees */

  gboolean printed_json;
  SolventBudget *budget;
  CliProgress *progress;
} Cli;

/* A subcommand. main() prints any @error, and then exits with the status that it stands for:
 * CLI_OUT_OF_BUDGET for SOLVENT_ERROR_OUT_OF_BUDGET, otherwise CLI_BAD_INPUT. Where --json was
 * given and the subcommand printed no object, running out of budget prints {"status": "limit"}. */
typedef CliStatus CliCommand (Cli *cli, GError **error);
