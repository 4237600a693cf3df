/* Reads a subcommand's input: the file that was named, or else standard input. */
#pragma once

#include "cli/common/cli.h"
#include "core/base/kind.h"

/* The input, as @kind's content or as decoded text. The caller frees it. */
gpointer cli_input_open (Cli *cli, const SolventKind *kind, GError **error);
char *cli_input_read_text (Cli *cli, GError **error);
/* The decoded text of an option that takes a file, "-" for standard input, or the text itself. */
char *cli_input_read_argument (const char *given, GError **error);
/* Puts the input's name before an error that was found in it later. Returns CLI_BAD_INPUT. */
CliStatus cli_input_blame (Cli *cli, GError **error);
