/* solvent-cli test: runs the user's own solver on their own input, and on small ones. */
#pragma once

#include "cli/common/cli.h"

CliStatus cli_test_crucible (Cli *cli, GError **error);
CliStatus cli_test_intcode (Cli *cli, GError **error);
CliStatus cli_test_arcade (Cli *cli, GError **error);
