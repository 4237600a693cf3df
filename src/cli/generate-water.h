/* solvent-cli generate water: a new level that can be solved. */
#pragma once

#include "cli/cli.h"

CliStatus cli_generate_water (Cli *cli, GError **error);
