/* solvent-cli water: the shortest way to sort a level. */
#pragma once

#include "cli/common/cli.h"

CliStatus cli_water (Cli *cli, GError **error);
