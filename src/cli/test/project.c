#include "cli/test/project.h"

#include "cli/test/paths.h"
#include "cli/test/signals.h"
#include "core/base/error.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

typedef enum
{
  FOLDER,
  PLAIN_FILE,
  LINK,         /* to the copy of its target */
  PROGRAM_LINK, /* to its target itself, as from a Python environment to the interpreter */
  REPOSITORY,   /* an empty one, so that git still finds the top of the work tree */
} Kind;

typedef struct
{
  Kind kind;
  char *path;
  char *target;
} Entry;

typedef struct
{
  CliProject *project;
  const GPtrArray *named; /* the resolved paths that the command names */
  gboolean skips_caches;
  GHashTable *seen;
} Survey;

static void
entry_clear (gpointer data)
{
  g_free (((Entry *) data)->path);
  g_free (((Entry *) data)->target);
}

static gboolean
holds_home (const char *folder)
{
  g_autofree char *home = cli_paths_resolve (g_get_home_dir ());
  g_autofree char *parent = g_path_get_dirname (folder);

  return cli_paths_is_within (home, folder) || g_str_equal (parent, "/home");
}

/* Such a folder, like /tmp, holds much that is no part of any one project. */
static gboolean
is_shared (const char *folder)
{
  GStatBuf status;

  return holds_home (folder) || (g_stat (folder, &status) == 0 && (status.st_mode & S_ISVTX));
}

static gboolean
has_entry (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static char *
find_work_tree (const char *folder)
{
  g_autofree char *parent = g_path_get_dirname (folder);

  if (is_shared (folder))
    return NULL;
  return has_entry (folder, ".git") ? g_strdup (folder) : find_work_tree (parent);
}

/* A program that is given by its full path, or is looked up, is an installed one. */
static GPtrArray *
list_named (const char *input, char *const *command)
{
  GPtrArray *named = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (named, g_strdup (input));
  for (char *const *word = command; *word != NULL; word++)
    if ((word > command || (strchr (*word, '/') != NULL && !g_path_is_absolute (*word))) &&
        g_file_test (*word, G_FILE_TEST_EXISTS))
      {
        g_autofree char *folder = g_path_get_dirname (*word), *name = g_path_get_basename (*word);
        g_autofree char *real_folder = cli_paths_resolve (folder);

        g_ptr_array_add (named, g_canonicalize_filename (name, real_folder));
      }
  return named;
}

/* A file that lies far off is left where it is. */
static char *
find_root (const GPtrArray *named)
{
  g_autofree char *root = cli_paths_resolve (".");
  char *work_tree = find_work_tree (root);

  if (work_tree != NULL)
    return work_tree;
  for (guint i = 0; i < named->len; i++)
    {
      g_autofree char *common = cli_paths_find_common (root, named->pdata[i]);

      if (!is_shared (common))
        {
          g_free (root);
          root = g_steal_pointer (&common);
        }
    }
  return g_steal_pointer (&root);
}

static gboolean
is_too_large (const CliProject *self)
{
  return self->bytes > CLI_PROJECT_MOST_BYTES || self->entries->len > CLI_PROJECT_MOST_FILES;
}

static void
add_entry (Survey *self, Kind kind, const char *path, const char *target)
{
  g_array_append_vals (self->project->entries, &(Entry){ kind, g_strdup (path), g_strdup (target) },
                       1);
}

/* Build tools mark what they can make again, such as Cargo's "target", with this file. */
static gboolean
is_spare_cache (const Survey *self, const char *folder)
{
  for (guint i = 0; i < self->named->len; i++)
    if (cli_paths_is_within (self->named->pdata[i], folder))
      return FALSE;
  return has_entry (folder, "CACHEDIR.TAG");
}

static gboolean
is_program_link (const Survey *self, const char *path, const char *target)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_str_has_suffix (folder, "/bin") && !cli_paths_is_within (target, self->project->root) &&
         g_file_test (target, G_FILE_TEST_IS_REGULAR) &&
         g_file_test (target, G_FILE_TEST_IS_EXECUTABLE);
}

/* What a link leads to is part of the project too, wherever it is. What the user cannot read, their
 * solver cannot either. */
static void
survey (Survey *self, const char *path)
{
  g_autofree char *target = NULL;
  g_autoptr (GDir) folder = NULL;
  GStatBuf status;

  if (is_too_large (self->project) || !g_hash_table_add (self->seen, g_strdup (path)) ||
      g_lstat (path, &status) != 0)
    return;
  if (g_str_has_suffix (path, "/.git"))
    add_entry (self, REPOSITORY, path, NULL);
  else if (S_ISLNK (status.st_mode))
    {
      target = cli_paths_resolve (path);
      add_entry (self, is_program_link (self, path, target) ? PROGRAM_LINK : LINK, path, target);
      if (!is_program_link (self, path, target) && !is_shared (target))
        survey (self, target);
    }
  else if (S_ISREG (status.st_mode) && g_access (path, R_OK) == 0)
    {
      add_entry (self, PLAIN_FILE, path, NULL);
      self->project->bytes += status.st_size;
    }
  else if (S_ISDIR (status.st_mode) && !(self->skips_caches && is_spare_cache (self, path)) &&
           (folder = g_dir_open (path, 0, NULL)) != NULL)
    add_entry (self, FOLDER, path, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      survey (self, child);
    }
}

static gboolean
fits (CliProject *self, const GPtrArray *named, gboolean skips_caches)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  self->bytes = 0;
  g_array_set_size (self->entries, 0);
  survey (&(Survey){ self, named, skips_caches, seen }, self->root);
  return !is_too_large (self);
}

CliProject *
cli_project_new (const char *input, char *const *command, GError **error)
{
  g_autoptr (GPtrArray) named = list_named (input, command);
  g_autoptr (CliProject) self = g_new0 (CliProject, 1);

  self->root = find_root (named);
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, entry_clear);
  if (holds_home (self->root))
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                       _ ("The solver is run in a copy of its project, and a home folder is never "
                          "copied. Move the solver and its input from %s to a folder of their own"),
                       self->root);
  else if (!fits (self, named, FALSE) && !fits (self, named, TRUE))
    solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                       _ ("The solver is run in a copy of its project, and %s has more than %d MiB "
                          "or %d files. Copy the solver and its input to a smaller folder"),
                       self->root, (int) (CLI_PROJECT_MOST_BYTES >> 20), CLI_PROJECT_MOST_FILES);
  else
    return g_steal_pointer (&self);
  return NULL;
}

void
cli_project_free (CliProject *self)
{
  g_free (self->root);
  g_array_unref (self->entries);
  g_free (self);
}

static gboolean
check_call (int result, GError **error)
{
  int number = errno;

  if (result != 0)
    g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (number),
                         g_strerror (number));
  return result == 0;
}

static gboolean
make_repository (const char *path, GError **error)
{
  g_autofree char *objects = g_build_filename (path, "objects", NULL);
  g_autofree char *refs = g_build_filename (path, "refs", NULL);
  g_autofree char *head = g_build_filename (path, "HEAD", NULL);

  return check_call (g_mkdir_with_parents (objects, 0700) | g_mkdir (refs, 0700), error) &&
         g_file_set_contents (head, "ref: refs/heads/main\n", -1, error);
}

/* A file keeps its time, so that a build tool finds nothing changed but the input. */
static gboolean
copy_entry (const Entry *entry, const char *mirror, GError **error)
{
  g_autofree char *path = g_strconcat (mirror, entry->path, NULL);
  g_autofree char *parent = g_path_get_dirname (path), *target = NULL;
  g_autoptr (GFile) from = g_file_new_for_path (entry->path), to = g_file_new_for_path (path);

  if (!check_call (g_mkdir_with_parents (entry->kind == FOLDER ? path : parent, 0700), error))
    return FALSE;
  if (entry->kind == PLAIN_FILE)
    return g_file_copy (from, to, G_FILE_COPY_ALL_METADATA, NULL, NULL, NULL, error);
  if (entry->kind == REPOSITORY)
    return make_repository (path, error);
  if (entry->kind == FOLDER)
    return TRUE;
  target = g_strconcat (entry->kind == LINK ? mirror : "", entry->target, NULL);
  return check_call (symlink (target, path), error);
}

gboolean
cli_project_copy (const CliProject *self, const char *mirror, GError **error)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = &g_array_index (self->entries, Entry, i);

      if (!cli_signals_check (error) || !copy_entry (entry, mirror, error))
        {
          g_prefix_error (error, _ ("Could not copy %s: "), entry->path);
          return FALSE;
        }
    }
  return TRUE;
}
