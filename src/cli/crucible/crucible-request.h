/* What "solvent-cli crucible" was asked, and the answers as they are found. */
#pragma once

#include "cli/common/cli.h"
#include "core/crucible/diagnosis/check.h"
#include "core/crucible/diagnosis/explanation.h"
#include "core/crucible/document/document.h"

/* Both parts, and a saved map's own limits. */
#define CLI_CRUCIBLE_MOST_TRIPS (CRUCIBLE_PARTS + 1)

/* Owns all that it points to, but for the text of the route. */
typedef struct
{
  CrucibleDocument *document;
  gboolean trace;
  const char *route_text; /* --check: a route or a file's name; otherwise NULL */
  CruciblePointAxes axes;
  gboolean explains;
  gint64 answer; /* the one to explain */

  int count;
  CrucibleTrip trips[CLI_CRUCIBLE_MOST_TRIPS];
  char *names[CLI_CRUCIBLE_MOST_TRIPS];

  /* The answers. Each is NULL where there is none, or none was asked for. */
  CrucibleRoute *routes[CLI_CRUCIBLE_MOST_TRIPS];
  SolventFinding *explanations[CLI_CRUCIBLE_MOST_TRIPS];
  int likeliest; /* of the explanations */
  CrucibleCheck *check;
} CliCrucibleRequest;

/* Reads the options and the map into @self, which starts zeroed and is cleared in any case. */
gboolean cli_crucible_request_read (CliCrucibleRequest *self, Cli *cli, GError **error);
void cli_crucible_request_clear (CliCrucibleRequest *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CliCrucibleRequest, cli_crucible_request_clear)
