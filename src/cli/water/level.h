/* solvent-cli level: any level or screenshot, printed as a saved level. The other Water Sort
 * subcommands read their input in the same way. */
#pragma once

#include "cli/common/cli.h"
#include "core/water/document/document.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

CliStatus cli_level (Cli *cli, GError **error);

/* How to read the input. */
typedef struct
{
  gboolean top_first;
  gboolean bottom_first;
  const char *number;
} CliLevelOptions;

#define CLI_LEVEL_ENTRIES(options)                                                                 \
  { "bottom-first",                                                                                \
    0,                                                                                             \
    0,                                                                                             \
    G_OPTION_ARG_NONE,                                                                             \
    &(options)->bottom_first,                                                                      \
    N_ ("Take the first layer listed as the bottom"),                                              \
    NULL },                                                                                        \
      { "top-first",                                                                               \
        0,                                                                                         \
        0,                                                                                         \
        G_OPTION_ARG_NONE,                                                                         \
        &(options)->top_first,                                                                     \
        N_ ("Take the first layer listed as the top"),                                             \
        NULL },                                                                                    \
  {                                                                                                \
    "level", 0, 0, G_OPTION_ARG_STRING, &(options)->number,                                        \
        N_ ("Of a file with several levels, take the Nth"), "N"                                    \
  }

/* Opens the input. Its counts may be wrong, and questions may be open. */
WaterDocument *cli_level_open (Cli *cli, const CliLevelOptions *options, GError **error);
/* What was assumed in reading it: a line for each on standard error, and "notes" in the JSON. */
void cli_level_print_notes (const WaterDocument *document);
void cli_level_set_notes (JsonObject *object, const WaterDocument *document);
/* Fails, naming the input, where the counts do not add up or a question is open. */
gboolean cli_level_check (Cli *cli, const WaterDocument *document, GError **error);

/* Reads --rule. A NULL @text leaves @rule as it is. */
gboolean cli_level_read_rule (const char *text, WaterRule *rule, GError **error);
