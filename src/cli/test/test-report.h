/* The outcome of solvent-cli test, as text or JSON. */
#pragma once

#include "cli/common/cli.h"
#include "core/diagnosis/test-run.h"

void cli_test_report_print (const SolventTestRun *test_run, Cli *cli);
