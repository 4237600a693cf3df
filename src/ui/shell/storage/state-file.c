#include "ui/shell/storage/state-file.h"

#include "core/base/file.h"
#include "core/document/history.h"
#include "picture/decode.h"
#include "ui/shell/storage/thumbnail.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

char *
solvent_state_file_find_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "solvent", NULL);
}

char *
solvent_state_file_find_history (void)
{
  return g_build_filename (g_get_user_state_dir (), "solvent", "history", NULL);
}

/* With no session bus, nothing else stops a second Solvent from starting. */
static void
take_lock (SolventStateFile *self, const SolventKind *kind)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.lock", self->folder, kind->id);

  g_mkdir_with_parents (self->folder, 0700); /* a write reports any failure */
  self->lock = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (self->lock >= 0 && flock (self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    self->refusal = _ ("another Solvent is running");
}

static void
rename_damaged (SolventStateFile *self)
{
  const char *path = g_file_peek_path (self->file);
  g_autofree char *new_path = NULL;
  g_autofree char *name = NULL;

  for (guint i = 1; new_path == NULL || g_file_test (new_path, G_FILE_TEST_EXISTS); i++)
    {
      g_free (new_path);
      new_path = g_strdup_printf ("%s.damaged-%u", path, i);
    }
  if (g_rename (path, new_path) != 0)
    {
      self->refusal = g_strerror (errno);
      self->warning = g_strdup (_ ("Your earlier work could not be read"));
      return;
    }
  name = g_filename_display_basename (new_path);
  self->warning =
      g_strdup_printf (_ ("Your earlier work could not be read, and was kept as “%s”"), name);
}

static SolventSession *
read_example (const SolventKind *kind, const char *resource, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resources_lookup_data (resource, 0, &error);
  gpointer content =
      bytes != NULL ? solvent_document_read_as (bytes, kind, solvent_decode_picture, &error) : NULL;

  if (content == NULL)
    g_error ("%s: %s", resource, error->message);
  return solvent_session_new (kind, content, &(SolventOrigin){ name });
}

static void
complete_session (SolventStateFile *self)
{
  GStatBuf status;

  solvent_history_restore_screenshot (self->history, self->session, solvent_decode_picture);
  if (self->session->date > 0 || self->session->origin.entry == NULL)
    return;

  /* A file with no date was written by a version that had no History. */
  if (g_stat (g_file_peek_path (self->file), &status) == 0)
    self->session->date = CLAMP (status.st_mtime, 1, SOLVENT_SESSION_LAST_DATE);
  self->is_outdated = TRUE;
}

SolventStateFile *
solvent_state_file_open (const SolventKind *kind, const char *resource, const char *example_name)
{
  SolventStateFile *self = g_new0 (SolventStateFile, 1);
  g_autofree char *name = g_strconcat (kind->id, ".json", NULL);
  g_autoptr (GBytes) bytes = NULL;

  self->folder = solvent_state_file_find_folder ();
  self->file = g_file_new_build_filename (self->folder, name, NULL);
  self->history = solvent_state_file_find_history ();
  take_lock (self, kind);

  bytes = solvent_file_read (self->file, NULL, NULL);
  self->session = bytes != NULL ? solvent_session_read (kind, bytes) : NULL;
  if (self->session != NULL)
    {
      complete_session (self);
      return self;
    }

  if (self->refusal == NULL && g_file_query_exists (self->file, NULL))
    rename_damaged (self);
  self->session = read_example (kind, resource, example_name);
  return self;
}

void
solvent_state_file_free (SolventStateFile *self)
{
  if (self->lock >= 0)
    g_close (self->lock, NULL);
  g_clear_pointer (&self->session, solvent_session_free);
  g_object_unref (self->file);
  g_free (self->folder);
  g_free (self->history);
  g_free (self->warning);
  g_free (self);
}

static gboolean
check_writable (const SolventStateFile *self, GError **error)
{
  if (self->refusal != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY, self->refusal);
  return self->refusal == NULL;
}

gboolean
solvent_state_file_update_history (const SolventStateFile *self,
                                   const SolventSession *session,
                                   const SolventPrintable *printable,
                                   GError **error)
{
  g_autoptr (GBytes) thumbnail = solvent_thumbnail_make (session, printable);

  return check_writable (self, error) &&
         solvent_history_put (self->history, session,
                              printable != NULL ? printable->progress : NULL, thumbnail, error);
}

gboolean
solvent_state_file_write (const SolventStateFile *self,
                          const SolventSession *session,
                          gsize *bytes_written,
                          gboolean *wrote_history,
                          GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (!check_writable (self, error))
    return FALSE;
  bytes = solvent_session_write (session);
  *bytes_written = g_bytes_get_size (bytes);
  g_mkdir_with_parents (self->folder, 0700);
  if (!solvent_file_write_private (self->file, bytes, error))
    return FALSE;
  if (session->origin.entry == NULL || solvent_history_holds (self->history, session))
    return TRUE;
  *wrote_history = solvent_state_file_update_history (self, session, NULL, error);
  return *wrote_history;
}
