/* solvent-cli crucible: solves a map, checks a route over it, or explains a wrong answer. */
#pragma once

#include "cli/common/cli.h"

CliStatus cli_crucible (Cli *cli, GError **error);
