/* Questions about where files are, and a way to write one that no link can lead astray. All the
 * paths that are returned are absolute, and the caller frees them. */
#pragma once

#include <glib.h>

/* @path with every link in it followed, even where the end of it does not exist. */
char *cli_paths_resolve (const char *path);
/* Whether @path is @folder, or lies below it. Both are resolved. */
gboolean cli_paths_is_within (const char *path, const char *folder);
/* The least folder that holds both. */
char *cli_paths_find_common (const char *folder, const char *path);

/* Makes the folders of @path below @top, and puts a new file there. Anything that is in the way, a
 * link above all, is removed and not followed. */
gboolean
cli_paths_put_file (const char *top, const char *path, const GString *contents, GError **error);
/* Removes @folder with all that it holds, and follows no link. */
void cli_paths_remove_tree (const char *folder);
