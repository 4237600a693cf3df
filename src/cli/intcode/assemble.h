/* solvent-cli assemble: from assembly source to a program. */
#pragma once

#include "cli/common/cli.h"

CliStatus cli_assemble (Cli *cli, GError **error);
