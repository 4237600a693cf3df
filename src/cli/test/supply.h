/* Finds out how an Intcode solver comes by a program's input number: from its command, from
 * standard input, or from its own source. */
#pragma once

#include "cli/test/runner.h"
#include "core/diagnosis/test-suite.h"

/* Sets the feed of @launch, which @runner has, and the values of @setup. @own_text is the user's
 * own program, or NULL. Fails as cli_runner_run() does. */
gboolean cli_supply_find (CliRunner *runner,
                          CliLaunch *launch,
                          const char *own_text,
                          SolventTestSetup *setup,
                          GError **error);
