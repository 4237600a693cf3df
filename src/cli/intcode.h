/* solvent-cli intcode: runs a program. */
#pragma once

#include "cli/cli.h"

CliStatus cli_intcode (Cli *cli, GError **error);
