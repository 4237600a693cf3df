#include "core/base/file.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/picture-format.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#define CHUNK_BYTES ((gsize) 64 << 10)
#define TEMPORARY_PREFIX ".solvent-"
#define TEMPORARY_NAME TEMPORARY_PREFIX "XXXXXX"

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static gssize
read_chunk (int fd, guint8 *room, GError **error)
{
  gssize got;

  g_poll (&(GPollFD){ fd, G_IO_IN }, 1, -1); /* a parent may have left a pipe non-blocking */
  got = read (fd, room, CHUNK_BYTES);
  if (got < 0)
    fail_with_errno (error);
  return got;
}

/* Reads from @stream or, where that is NULL, from @fd. */
static GBytes *
read_all (GInputStream *stream, int fd, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  gssize got;

  do
    {
      guint filled = data->len;
      guint8 *room;

      if (filled > SOLVENT_MAX_FILE_BYTES)
        {
          solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                             _ ("The input is larger than the limit of %u MiB"),
                             (guint) (SOLVENT_MAX_FILE_BYTES >> 20));
          return NULL;
        }
      g_byte_array_set_size (data, filled + CHUNK_BYTES);
      room = data->data + filled;
      got = stream != NULL ? g_input_stream_read (stream, room, CHUNK_BYTES, cancellable, error)
                           : read_chunk (fd, room, error);
      if (got < 0)
        return NULL;
      g_byte_array_set_size (data, filled + got);
    }
  while (got > 0);

  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

GBytes *
solvent_file_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  return read_all (stream, -1, cancellable, error);
}

/* GIO's messages repeat the path, which the caller names already. */
static void
shorten (GError **error)
{
  const char *cause;

  if (error == NULL)
    return;
  if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    cause = _ ("This is a folder, not a file");
  else if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    cause = g_strerror (ENOENT);
  else if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    cause = g_strerror (EACCES);
  else
    return;
  g_free ((*error)->message);
  (*error)->message = g_strdup (cause);
}

GBytes *
solvent_file_read (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    {
      shorten (error);
      return NULL;
    }
  return solvent_file_read_stream (G_INPUT_STREAM (stream), cancellable, error);
}

GBytes *
solvent_file_read_path (const char *path, GError **error)
{
  int fd = path != NULL ? open (path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
  GBytes *bytes = fd >= 0 ? read_all (NULL, fd, NULL, error) : NULL;

  if (fd < 0)
    fail_with_errno (error);
  else if (path != NULL)
    close (fd);
  if (bytes == NULL)
    shorten (error);
  return bytes;
}

static gboolean
write_durably (int descriptor, const char *data, gsize size)
{
  while (size > 0)
    {
      gssize written = write (descriptor, data, size);

      if (written < 0 && errno != EINTR)
        return FALSE;
      data += MAX (written, 0);
      size -= MAX (written, 0);
    }
  return g_fsync (descriptor) == 0;
}

/* Makes a rename last through a power cut, where the file system can. */
static void
sync_folder (const char *folder)
{
  int descriptor = g_open (folder, O_RDONLY | O_CLOEXEC, 0);

  if (descriptor < 0)
    return;
  g_fsync (descriptor);
  g_close (descriptor, NULL);
}

/* GLib has no call for this. g_file_replace() overwrites in place when it cannot make a temporary
 * file, as on a full disk. g_file_set_contents_full() knows nothing of links or read-only files,
 * and from GLib 2.85 fails on mounts that refuse chmod. */
static gboolean
write_local (const char *path, GBytes *bytes, gboolean is_private, GError **error)
{
  g_autofree char *resolved = realpath (path, NULL);
  const char *target = resolved != NULL ? resolved : path;
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *temporary = g_build_filename (folder, TEMPORARY_NAME, NULL);
  GStatBuf old;
  gboolean exists = g_stat (target, &old) == 0, written;
  int mode = is_private ? 0600 : exists ? (int) (old.st_mode & 0777) : 0666, descriptor;

  if (exists && g_access (target, W_OK) != 0)
    return fail_with_errno (error);
  descriptor = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, mode);
  if (descriptor < 0)
    return fail_with_errno (error);

  /* This undoes the umask. A mount that refuses has no modes to lose. */
  if (exists)
    fchmod (descriptor, mode);
  written = write_durably (descriptor, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) ||
            fail_with_errno (error);
  if (close (descriptor) != 0 && written)
    written = fail_with_errno (error);
  written = written && (g_rename (temporary, target) == 0 || fail_with_errno (error));

  if (written)
    sync_folder (folder);
  else
    g_unlink (temporary);
  return written;
}

gboolean
solvent_file_write (GFile *file, GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  GFileType type = g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL);

  if (data == NULL)
    data = "";
  if (g_file_is_native (file) && (type == G_FILE_TYPE_REGULAR || type == G_FILE_TYPE_UNKNOWN))
    return write_local (g_file_peek_path (file), bytes, FALSE, error);
  if (g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                               error))
    return TRUE;
  shorten (error);
  return FALSE;
}

gboolean
solvent_file_write_private (GFile *file, GBytes *bytes, GError **error)
{
  return write_local (g_file_peek_path (file), bytes, TRUE, error);
}

void
solvent_file_tidy_private (const char *folder)
{
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  const char *name;
  GStatBuf status;

  if (files == NULL)
    return;
  if (g_stat (folder, &status) == 0)
    g_chmod (folder, status.st_mode & 0700);
  while ((name = g_dir_read_name (files)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_lstat (path, &status) != 0 || S_ISLNK (status.st_mode))
        continue;
      if (S_ISDIR (status.st_mode))
        solvent_file_tidy_private (path);
      else if (g_str_has_prefix (name, TEMPORARY_PREFIX) &&
               strlen (name) == strlen (TEMPORARY_NAME))
        g_unlink (path);
      else if (status.st_mode & 0077)
        g_chmod (path, status.st_mode & 0600);
    }
}

char *
solvent_file_checksum (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, bytes);
}

static gboolean
has_changed (GFile *file, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = solvent_file_read (file, NULL, &error);
  g_autofree char *found = bytes != NULL ? solvent_file_checksum (bytes) : NULL;

  return !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) &&
         g_strcmp0 (found, expected) != 0;
}

gboolean
solvent_file_write_over (GFile *file, const char *expected, GBytes *bytes, GError **error)
{
  if (expected == NULL || !has_changed (file, expected))
    return solvent_file_write (file, bytes, error);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("The file has changed on disk"));
  return FALSE;
}

char *
solvent_file_find_beside_program (const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;
  g_autofree char *path = folder != NULL ? g_build_filename (folder, name, NULL) : NULL;

  return path != NULL && g_file_test (path, G_FILE_TEST_EXISTS) ? g_steal_pointer (&path) : NULL;
}

gboolean
solvent_file_is_picture (GBytes *bytes)
{
  return solvent_picture_format_detect (bytes) != SOLVENT_PICTURE_FORMAT_UNKNOWN;
}
