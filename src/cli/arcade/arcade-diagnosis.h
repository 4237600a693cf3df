/* The options of "solvent-cli arcade" that look for the bug in a solver. */
#pragma once

#include "cli/common/cli.h"
#include "core/intcode/machine/program.h"

/* @part is 0 where none was given. */
CliStatus cli_arcade_diagnosis_explain (
    Cli *cli, const IntcodeProgram *program, int part, gint64 answer, GError **error);
/* @log_path is "-" for standard input. */
CliStatus cli_arcade_diagnosis_replay (Cli *cli,
                                       const IntcodeProgram *program,
                                       const char *log_path,
                                       GError **error);
CliStatus cli_arcade_diagnosis_trace (
    Cli *cli, const IntcodeProgram *program, int part, gboolean writes, GError **error);
