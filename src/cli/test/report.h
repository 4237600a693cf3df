/* Prints what a test of the user's solver has shown, as text or as JSON. */
#pragma once

#include "cli/common/cli.h"
#include "cli/test/launch.h"
#include "core/diagnosis/test-report.h"

/* Returns the exit status that goes with it. */
CliStatus cli_report_print (const SolventTestReport *report,
                            const SolventTestSuite *suite,
                            const CliLaunch *launch,
                            Cli *cli);
