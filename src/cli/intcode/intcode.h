/* solvent-cli intcode: runs a program. */
#pragma once

#include "cli/common/cli.h"

CliStatus cli_intcode (Cli *cli, GError **error);
