/* How the user's solver is started on a test case: in which folder, with which words, and with the
 * input put where. */
#pragma once

#include "cli/test/child.h"
#include "cli/test/project.h"

/* What the solver gets on standard input, in this order. */
typedef enum
{
  CLI_LAUNCH_FEED_TEXT = 1 << 0,
  CLI_LAUNCH_FEED_VALUE = 1 << 1,
  CLI_LAUNCH_FEED_VALUE_AGAIN = 1 << 2, /* for a solver that asks once for each part */
} CliLaunchFeed;

/* Anyone may read the members, and set the feed. */
typedef struct
{
  char *const *command;
  gboolean takes_value; /* as in SolventTestSuite */
  gboolean has_file_mark, has_value_mark;
  CliLaunchFeed feed;

  char *here;  /* the working folder, resolved */
  char *input; /* where the solver reads, resolved; NULL where it goes by marks and the feed */
  CliProject *project; /* NULL without --input-file */
  GBytes *own;         /* the contents of that file */
} CliLaunch;

/* Borrows @command. At most one of @input_file and @input_name is not NULL. Clear @self either
 * way. */
gboolean cli_launch_init (CliLaunch *self,
                          char *const *command,
                          const char *input_file,
                          const char *input_name,
                          gboolean takes_value,
                          GError **error);
void cli_launch_clear (CliLaunch *self);

/* The text of @test_case as the solver gets it: with the line ends and separators of the user's own
 * input. */
GString *cli_launch_get_text (const CliLaunch *self, const SolventTestCase *test_case);
/* Makes the folder @lane ready for one run at a time. */
gboolean cli_launch_prepare (const CliLaunch *self, const char *lane, GError **error);
CliChild *cli_launch_start (const CliLaunch *self,
                            const char *lane,
                            const SolventTestCase *test_case,
                            CliChildLimits limits,
                            GError **error);
/* Takes what the solver @printed, and returns it with the paths of the copy turned back. */
char *cli_launch_restore_paths (const char *lane, char *printed);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CliLaunch, cli_launch_clear)
