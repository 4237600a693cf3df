/* The answers of "solvent-cli crucible", for people: as text, and as a picture. */
#pragma once

#include "cli/crucible/crucible-request.h"

void cli_crucible_report_print (const CliCrucibleRequest *request);
GBytes *
cli_crucible_report_draw (const CliCrucibleRequest *request, DrawFormat format, GError **error);
