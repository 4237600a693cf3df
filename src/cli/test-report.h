/* The outcome of solvent-cli test, as text or JSON. */
#pragma once

#include "cli/cli.h"
#include "core/base/trial/trial.h"

void cli_test_report_print (const SolventTrial *trial, Cli *cli);
