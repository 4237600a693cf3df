/* solvent-cli disassemble: from a program to assembly source. */
#pragma once

#include "cli/common/cli.h"

CliStatus cli_disassemble (Cli *cli, GError **error);
