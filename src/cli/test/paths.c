#define _GNU_SOURCE /* for nftw() */
#include "cli/test/paths.h"

#include <ftw.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>

#define MOST_LINKS 40
#define OPEN_FOLDERS 16

static char *
resolve (const char *path, int links_left)
{
  g_autofree char *real = realpath (path, NULL), *folder = NULL, *parent = NULL, *name = NULL;
  g_autofree char *target = NULL, *next = NULL;

  if (real != NULL)
    return g_strdup (real);
  folder = g_path_get_dirname (path);
  if (g_str_equal (folder, path))
    return g_canonicalize_filename (path, NULL);
  parent = resolve (folder, links_left);
  name = g_path_get_basename (path);
  target = links_left > 0 ? g_file_read_link (path, NULL) : NULL;
  next = g_canonicalize_filename (target != NULL ? target : name, parent);
  return target != NULL ? resolve (next, links_left / 2) : g_steal_pointer (&next);
}

char *
cli_paths_resolve (const char *path)
{
  return resolve (path, MOST_LINKS);
}

gboolean
cli_paths_is_within (const char *path, const char *folder)
{
  gsize length = g_str_equal (folder, "/") ? 0 : strlen (folder);

  return strncmp (path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

char *
cli_paths_find_common (const char *folder, const char *path)
{
  g_autofree char *parent = NULL;

  if (cli_paths_is_within (path, folder))
    return g_strdup (folder);
  parent = g_path_get_dirname (folder);
  return cli_paths_find_common (parent, path);
}

gboolean
cli_paths_put_file (const char *top, const char *path, const GString *contents, GError **error)
{
  g_autofree char *walked = g_strdup (path);

  for (char *slash = walked + strlen (top); (slash = strchr (slash + 1, '/')) != NULL; *slash = '/')
    {
      GStatBuf status;

      *slash = '\0';
      if (g_lstat (walked, &status) == 0 && !S_ISDIR (status.st_mode))
        g_remove (walked);
      g_mkdir (walked, 0700);
    }
  cli_paths_remove_tree (path);
  /* This writes beside the place and renames, so it opens nothing that may still be there. */
  return g_file_set_contents_full (
      path, contents->str, (gssize) contents->len,
      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600, error);
}

static int
open_folder (const char *path, const struct stat *status, int type, struct FTW *place)
{
  if (S_ISDIR (status->st_mode) && (status->st_mode & S_IRWXU) != S_IRWXU)
    g_chmod (path, S_IRWXU);
  return 0;
}

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *place)
{
  remove (path);
  return 0;
}

void
cli_paths_remove_tree (const char *folder)
{
  if (remove (folder) == 0)
    return;
  nftw (folder, open_folder, OPEN_FOLDERS, FTW_PHYS | FTW_MOUNT);
  nftw (folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}
