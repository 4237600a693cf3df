/* Parses a subcommand's options, with those that several share. */
#pragma once

#include "cli/common/cli.h"

/* The common options and arguments that a subcommand takes. */
typedef enum
{
  CLI_TAKES_FILE = 1 << 0,
  CLI_TAKES_JSON = 1 << 1,
  CLI_TAKES_IMAGE = 1 << 2,
  CLI_TAKES_COMMAND = 1 << 3,
} CliTakes;

/* Parses the command line. @entries, which may be NULL, are marked with N_(). The value of a string
 * or a file name belongs to @cli; the caller frees an array of them. */
gboolean cli_options_parse (Cli *cli, const GOptionEntry *entries, CliTakes takes, GError **error);
/* Reads an option's value, in decimal only. A NULL @text leaves @value as it is. */
gboolean cli_options_read_int (
    const char *option, const char *text, gint64 min, gint64 max, gint64 *value, GError **error);
/* Reads --seed. Without one, picks a seed and names it on standard error. */
gboolean cli_options_read_seed (const char *text, gint64 *seed, GError **error);
