/* solvent-cli level: any level or screenshot, printed as a saved level. The other Water Sort
 * subcommands read their input in the same way. */
#pragma once

#include "cli/cli.h"
#include "core/water/document.h"

#include <glib/gi18n.h>

CliStatus cli_level (Cli *cli, GError **error);

#define CLI_LEVEL_TOP_FIRST(flag)                                                                  \
  {                                                                                                \
    "top-first", 0, 0, G_OPTION_ARG_NONE, (flag),                                                  \
        N_ ("Take the first layer listed as the top, not the bottom"), NULL                        \
  }

/* Opens the input, and warns of layers that a picture left in doubt. Its counts may be wrong. */
WaterDocument *cli_level_open (Cli *cli, gboolean top_first, GError **error);
/* Fails, naming the input, where the counts do not add up. */
gboolean cli_level_check (Cli *cli, const WaterDocument *document, GError **error);

/* Reads --rule. A NULL @text leaves @rule as it is. */
gboolean cli_level_read_rule (const char *text, WaterRule *rule, GError **error);
