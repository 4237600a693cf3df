/* Prints results on standard output and messages on standard error, and writes --image. */
#pragma once

#include "cli/common/cli.h"
#include "core/base/kind.h"

/* Results go to standard output with g_print(); users' text through solvent_text_printable(). */
void cli_output_json (Cli *cli, JsonObject *object);
/* The saved format: on one line with --json. */
void cli_output_saved (Cli *cli, const SolventKind *kind, gconstpointer content);
/* A message on standard error, made printable. */
void cli_output_message (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Writes @image to the --image file, and unrefs it. NULL fails, with @error already set. */
gboolean cli_output_image (Cli *cli, GBytes *image, GError **error);
