/* A line of progress on standard error, where that is a terminal. */
#pragma once

#include "cli/common/cli.h"

/* Between these, a terminal shows the progress of cli->budget. Print nothing meanwhile. */
void cli_progress_begin (Cli *cli);
void cli_progress_end (Cli *cli);
