/* solvent-cli assemble and disassemble: from assembly source to a program, and back. */
#pragma once

#include "cli/common/cli.h"

CliStatus cli_assembly_assemble (Cli *cli, GError **error);
CliStatus cli_assembly_disassemble (Cli *cli, GError **error);
