/* solvent-cli water --check: somebody's own moves, checked against the level. */
#pragma once

#include "cli/common/cli.h"
#include "core/water/document/document.h"

/* @moves is the list itself, the file that holds it, or "-" for standard input. */
CliStatus
cli_water_check (Cli *cli, const WaterDocument *document, const char *moves, GError **error);
