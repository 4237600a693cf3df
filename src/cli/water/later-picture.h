/* --now, which the Water Sort subcommands share. */
#pragma once

#include "cli/common/cli.h"
#include "core/water/document/document.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

typedef struct
{
  const char *path; /* or NULL */
  gboolean same_level;
} CliLaterPictureOptions;

#define CLI_LATER_PICTURE_ENTRIES(options)                                                         \
  { "now",                                                                                         \
    0,                                                                                             \
    0,                                                                                             \
    G_OPTION_ARG_FILENAME,                                                                         \
    &(options)->path,                                                                              \
    N_ ("A later picture or listing of the same level"),                                           \
    N_ ("LATER") },                                                                                \
  {                                                                                                \
    "same-level", 0, 0, G_OPTION_ARG_NONE, &(options)->same_level,                                 \
        N_ ("Take LATER for the same level, without proof"), NULL                                  \
  }

/* Moves *@document on to the position that @options name. Where that may be another level, it fails
 * @for_verdict, and else marks the layers that it learns as doubtful. */
gboolean cli_later_picture_take (Cli *cli,
                                 const CliLaterPictureOptions *options,
                                 gboolean top_first,
                                 gboolean bottom_first,
                                 gboolean for_verdict,
                                 WaterDocument **document,
                                 GError **error);
/* Tells how @document came to its position and, where that is @lost, what to take back: in @json,
 * or else in messages. */
void
cli_later_picture_report (Cli *cli, const WaterDocument *document, gboolean lost, JsonObject *json);
