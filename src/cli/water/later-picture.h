/* --now, which the Water Sort subcommands share. */
#pragma once

#include "cli/common/cli.h"
#include "core/water/document/document.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#define CLI_LATER_PICTURE_OPTION(path)                                                             \
  {                                                                                                \
    "now", 0, 0, G_OPTION_ARG_FILENAME, (path),                                                    \
        N_ ("A later picture or listing of the same level"), N_ ("LATER")                          \
  }

/* Moves *@document on to the position in the file at @path, unless that is NULL. */
gboolean cli_later_picture_take (Cli *cli,
                                 const char *path,
                                 gboolean top_first,
                                 gboolean bottom_first,
                                 WaterDocument **document,
                                 GError **error);
/* Tells how @document came to its position and, where that is @lost, what to take back: in @json,
 * or else in messages. */
void
cli_later_picture_report (Cli *cli, const WaterDocument *document, gboolean lost, JsonObject *json);
