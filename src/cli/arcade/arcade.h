/* solvent-cli arcade: counts a cabinet's blocks, and plays it. */
#pragma once

#include "cli/common/cli.h"

CliStatus cli_arcade (Cli *cli, GError **error);
