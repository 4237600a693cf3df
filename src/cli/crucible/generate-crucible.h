/* solvent-cli generate crucible: a new map. */
#pragma once

#include "cli/common/cli.h"

CliStatus cli_generate_crucible (Cli *cli, GError **error);
