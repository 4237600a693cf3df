/* The answers of "solvent-cli crucible", as JSON. */
#pragma once

#include "cli/crucible/crucible-request.h"

void cli_crucible_json_print (const CliCrucibleRequest *request, Cli *cli);
