/* solvent-cli generate water: a new level that can be solved. */
#pragma once

#include "cli/common/cli.h"

CliStatus cli_generate_water (Cli *cli, GError **error);
