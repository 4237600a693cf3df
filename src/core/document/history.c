#include "core/document/history.h"

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/document/title.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static char *
name_screenshot (GBytes *screenshot)
{
  g_autofree char *checksum = screenshot != NULL ? solvent_file_checksum (screenshot) : NULL;

  return checksum != NULL ? g_strconcat (SOLVENT_HISTORY_SCREENSHOT, checksum, NULL) : NULL;
}

static gboolean
has_file (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

static gboolean
write_file (const char *folder, const char *name, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);

  return solvent_file_write_private (file, bytes, error);
}

static gboolean
remove_file (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_remove (path) == 0 || errno == ENOENT || fail_with_errno (error);
}

/* Removes the files whose names start with @prefix, but for the @spared one, which may be NULL. */
static gboolean
remove_files (const char *folder, const char *prefix, const char *spared, GError **error)
{
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  const char *name;

  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    if (g_str_has_prefix (name, prefix) && g_strcmp0 (name, spared) != 0 &&
        !remove_file (folder, name, error))
      return FALSE;
  return TRUE;
}

/* Leaves out the entry's name and the date, so that repeats of the same work compare equal. */
static GBytes *
write_work (const SolventSession *work)
{
  SolventSession plain = *work;

  plain.origin.entry = NULL;
  plain.date = 0;
  return solvent_session_write (&plain);
}

static GBytes *
write_card (const SolventSession *work, const char *progress)
{
  g_autoptr (JsonObject) card = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), card);
  g_autofree char *title = solvent_title_make (work->kind, work->content, work->origin.name);
  char *text;

  json_object_set_string_member (card, "puzzle", work->kind->id);
  json_object_set_string_member (card, "name", title);
  json_object_set_string_member (card, "progress", progress);
  json_object_set_boolean_member (card, "modified", work->origin.modified);
  json_object_set_boolean_member (card, "shows_screenshot",
                                  solvent_session_get_screenshot (work) != NULL);
  json_object_set_int_member (card, "date", work->date);
  text = solvent_json_to_text (root);
  return g_bytes_new_take (text, strlen (text));
}

gboolean
solvent_history_put (const char *history,
                     const SolventSession *work,
                     const char *progress,
                     GBytes *thumbnail,
                     GError **error)
{
  g_autofree char *folder = g_build_filename (history, work->origin.entry, NULL);
  GBytes *screenshot = solvent_session_get_screenshot (work);
  g_autofree char *screenshot_name = name_screenshot (screenshot);
  g_autoptr (GBytes) bytes = write_work (work);
  g_autoptr (GBytes) card = write_card (work, progress);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return fail_with_errno (error);
  return (screenshot == NULL || has_file (folder, screenshot_name) ||
          write_file (folder, screenshot_name, screenshot, error)) &&
         write_file (folder, SOLVENT_HISTORY_WORK, bytes, error) &&
         write_file (folder, SOLVENT_HISTORY_CARD, card, error) &&
         (thumbnail == NULL || write_file (folder, SOLVENT_HISTORY_THUMBNAIL, thumbnail, error)) &&
         remove_files (folder, SOLVENT_HISTORY_SCREENSHOT, screenshot_name, error);
}

gboolean
solvent_history_holds (const char *history, const SolventSession *work)
{
  g_autofree char *folder = g_build_filename (history, work->origin.entry, NULL);
  g_autofree char *screenshot = name_screenshot (solvent_session_get_screenshot (work));

  return has_file (folder, SOLVENT_HISTORY_WORK) &&
         (screenshot == NULL || has_file (folder, screenshot));
}

GBytes *
solvent_history_read_file (const char *history, const char *entry, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (history, entry, name, NULL);

  return solvent_file_read (file, NULL, NULL);
}

JsonNode *
solvent_history_read_object (const char *history, const char *entry, const char *name)
{
  g_autoptr (GBytes) bytes = solvent_history_read_file (history, entry, name);
  g_autofree char *text = bytes != NULL ? solvent_text_decode (bytes, NULL) : NULL;
  g_autoptr (JsonNode) root = text != NULL ? solvent_json_parse (text, NULL) : NULL;

  return root != NULL && JSON_NODE_HOLDS_OBJECT (root) ? g_steal_pointer (&root) : NULL;
}

static gboolean
fail_as_damaged (GError **error)
{
  return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("This entry of History is damaged"));
}

SolventSession *
solvent_history_read (const char *history, const char *entry, GError **error)
{
  g_autoptr (GBytes) bytes = g_uuid_string_is_valid (entry)
                                 ? solvent_history_read_file (history, entry, SOLVENT_HISTORY_WORK)
                                 : NULL;
  SolventSession *work = bytes != NULL ? solvent_session_read (NULL, bytes) : NULL;

  if (work == NULL)
    {
      fail_as_damaged (error);
      return NULL;
    }
  g_free ((char *) work->origin.entry);
  work->origin.entry = g_strdup (entry);
  return work;
}

void
solvent_history_restore_screenshot (const char *history,
                                    SolventSession *work,
                                    SolventPictureDecoder decode)
{
  const char *checksum =
      work->picture != NULL ? solvent_json_get_string (work->picture, "checksum", NULL) : NULL;
  g_autofree char *name = NULL, *found = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (SolventPixels) pixels = NULL;

  if (checksum == NULL || work->origin.entry == NULL || work->kind->restore_picture == NULL)
    return;
  name = g_strconcat (SOLVENT_HISTORY_SCREENSHOT, checksum, NULL);
  bytes = solvent_history_read_file (history, work->origin.entry, name);
  found = name_screenshot (bytes);
  if (g_strcmp0 (found, name) == 0 && (pixels = decode (bytes, NULL)) != NULL)
    work->kind->restore_picture (work->content, pixels, work->picture);
}

static gboolean
write_json (const char *folder, const char *name, JsonNode *root, GError **error)
{
  char *text = solvent_json_to_text (root);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return write_file (folder, name, bytes, error);
}

/* It changes that one member, since the work cannot be written again without its picture decoded.
 */
gboolean
solvent_history_rename (const char *history, const char *entry, const char *name, GError **error)
{
  g_autofree char *folder = g_build_filename (history, entry, NULL);
  g_autoptr (JsonNode) work = solvent_history_read_object (history, entry, SOLVENT_HISTORY_WORK);
  g_autoptr (JsonNode) card = solvent_history_read_object (history, entry, SOLVENT_HISTORY_CARD);
  JsonObject *session =
      work != NULL ? solvent_json_get_object (json_node_get_object (work), "session", NULL) : NULL;

  if (session == NULL)
    return fail_as_damaged (error);
  json_object_set_string_member (session, "name", name);
  if (card != NULL)
    json_object_set_string_member (json_node_get_object (card), "name", name);
  return write_json (folder, SOLVENT_HISTORY_WORK, work, error) &&
         (card == NULL || write_json (folder, SOLVENT_HISTORY_CARD, card, error));
}

static gboolean
remove_entry (const char *history, const char *entry, GError **error)
{
  g_autofree char *folder = g_build_filename (history, entry, NULL);

  if (!g_uuid_string_is_valid (entry))
    return TRUE;
  /* Remove a symbolic link itself, never the files that it leads to. */
  if (g_file_test (folder, G_FILE_TEST_IS_DIR) && !g_file_test (folder, G_FILE_TEST_IS_SYMLINK) &&
      !(remove_file (folder, SOLVENT_HISTORY_WORK, error) &&
        remove_files (folder, "", NULL, error)))
    return FALSE;
  return remove_file (history, entry, error);
}

gboolean
solvent_history_remove (const char *history, const char *entry, GError **error)
{
  g_autoptr (GDir) entries = NULL;
  gboolean removed = TRUE;

  if (entry != NULL)
    return remove_entry (history, entry, error);
  entries = g_dir_open (history, 0, NULL);
  while (entries != NULL && (entry = g_dir_read_name (entries)) != NULL)
    removed &= remove_entry (history, entry, removed ? error : NULL);
  return removed;
}
