/* The folder that holds the user's solver and its input, and scratch copies of it.
 *
 * A copy mirrors the file system: /home/me/aoc is copied to MIRROR/home/me/aoc. So every relative
 * path leads where it did, and a solver that reads the day from its folder's name still can. */
#pragma once

#include <glib.h>

#define CLI_PROJECT_MOST_BYTES ((guint64) 1 << 30)
#define CLI_PROJECT_MOST_FILES 50000

/* Anyone may read the members. */
typedef struct
{
  char *root;
  guint64 bytes;
  GArray *entries; /* what to copy, parents first */
} CliProject;

/* Finds the project round the working folder, the resolved path of the @input, and the files that
 * @command names. Fails, having copied nothing, where it is a home folder or past the limits. */
CliProject *cli_project_new (const char *input, char *const *command, GError **error);
void cli_project_free (CliProject *self);

/* No link in the copy leads to a file of the user's, but for a program in a folder named "bin". */
gboolean cli_project_copy (const CliProject *self, const char *mirror, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CliProject, cli_project_free)
