/* What the "level" and "water" subcommands share. */
#pragma once

#include "cli/cli.h"
#include "core/water/document.h"

#include <glib/gi18n.h>

#define CLI_OPTION_TOP_FIRST(flag)                                                                 \
  {                                                                                                \
    "top-first", 0, 0, G_OPTION_ARG_NONE, (flag),                                                  \
        N_ ("Take the first layer listed as the top, not the bottom"), NULL                        \
  }

/* Opens the input, and warns of layers that a picture left in doubt. Its counts may be wrong. */
WaterDocument *cli_open_level (Cli *cli, gboolean top_first, GError **error);
/* Fails, naming the input, where the counts do not add up. */
gboolean cli_check_level (Cli *cli, const WaterDocument *document, GError **error);

/* Reads --rule. A NULL @text leaves @rule as it is. */
gboolean cli_parse_rule (const char *text, WaterRule *rule, GError **error);
