#include "ui/shell/storage/autosave.h"

#include "ui/shell/storage/state-file.h"
#include "ui/shell/storage/writer.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

#define POLL_MILLISECONDS 400
/* Work that never stops changing, such as a game, is written no faster than this. */
#define BYTES_A_SECOND (256 << 10)
/* Work that has not changed for this long is written whatever its size. A failed write is tried
 * again after the same time. */
#define REST_SECONDS 2.0

struct _SolventAutosave
{
  GObject parent_instance;

  SolventPage *page; /* weak */
  SolventJob *restore_job;
  SolventStateFile *file;

  guint poll_source;
  gboolean dirty; /* the page has changed since the last write that has not failed */
  gboolean writing;
  gboolean failing;
  GTimer *since_change;
  GTimer *since_write;
  gsize bytes_written;
  SolventVersion written_version;
  gint64 date;            /* of the last change */
  char *history_progress; /* what History shows, unless the page has changed since */

  SolventDoneFunc on_flushed;
  gpointer on_flushed_data;
  gboolean writing_to_flush; /* the write under way began after the flush did */
};

G_DEFINE_FINAL_TYPE (SolventAutosave, solvent_autosave, G_TYPE_OBJECT)

typedef struct
{
  SolventStateFile *file;
  SolventSession *session;
  SolventVersion version;
  gsize bytes;
  gboolean wrote_history;
  SolventPrintable *printable; /* for History */
  gboolean was_autosaved;      /* if not, the user has been warned already */
} Write;

static guint restored_signal, history_written_signal;

static void start_write (SolventAutosave *self);

static void
finish_flush (SolventAutosave *self)
{
  SolventOrigin origin = solvent_page_get_origin (self->page);
  SolventDoneFunc callback = self->on_flushed;
  g_autofree char *body = NULL;

  self->on_flushed = NULL;
  if (!self->failing || solvent_page_get_version (self->page).edit == self->written_version.edit ||
      (origin.file != NULL && !origin.modified))
    {
      callback (TRUE, self->on_flushed_data);
      return;
    }
  body = g_strdup_printf (_ ("“%s” cannot be kept for next time, so it will be lost unless you "
                             "save it."),
                          origin.name);
  solvent_saver_ask (self->page, body, callback, self->on_flushed_data);
}

static gboolean
on_poll (gpointer data)
{
  SolventAutosave *self = data;
  double since_write = g_timer_elapsed (self->since_write, NULL);
  gboolean at_rest = g_timer_elapsed (self->since_change, NULL) >= REST_SECONDS;

  if (!self->dirty)
    {
      self->poll_source = 0;
      return G_SOURCE_REMOVE;
    }
  if (!self->writing && (!self->failing || since_write >= REST_SECONDS) &&
      (since_write * BYTES_A_SECOND >= self->bytes_written || (at_rest && !self->failing)))
    start_write (self);
  return G_SOURCE_CONTINUE;
}

static void
mark_dirty (SolventAutosave *self)
{
  self->dirty = TRUE;
  if (self->poll_source == 0)
    self->poll_source = g_timeout_add (POLL_MILLISECONDS, on_poll, self);
}

static void
on_page_changed (SolventAutosave *self)
{
  self->date = g_get_real_time () / G_USEC_PER_SEC;
  g_clear_pointer (&self->history_progress, g_free);
  g_timer_start (self->since_change);
  mark_dirty (self);
}

static void
note_failure (SolventAutosave *self, const GError *error)
{
  g_autofree char *message =
      g_strdup_printf (_ ("Your work will not be restored next time: %s"), error->message);

  if (!self->failing)
    solvent_toaster_show (GTK_WIDGET (self->page), message);
  mark_dirty (self);
}

static gboolean
write_state_file (gpointer data, GError **error)
{
  Write *write = data;

  return solvent_state_file_write (write->file, write->session, &write->bytes,
                                   &write->wrote_history, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  SolventAutosave *self = SOLVENT_AUTOSAVE (source);
  g_autofree Write *write = data;
  g_autoptr (SolventSession) session = write->session;
  g_autoptr (GError) error = NULL;

  if (self->page == NULL)
    return;

  if (write->wrote_history)
    g_signal_emit (self, history_written_signal, 0, session->origin.entry);
  if (solvent_writer_run_finish (result, &error))
    self->written_version = write->version;
  else
    note_failure (self, error);
  self->failing = error != NULL;
  solvent_page_set_autosaved (self->page, error == NULL);
  self->writing = FALSE;
  self->bytes_written = write->bytes;
  g_timer_start (self->since_write);

  if (self->on_flushed != NULL && self->dirty && !self->writing_to_flush)
    start_write (self);
  else if (self->on_flushed != NULL)
    finish_flush (self);
}

static Write *
write_new (SolventAutosave *self)
{
  SolventOrigin origin = solvent_page_get_origin (self->page);
  Write *write = g_new0 (Write, 1);

  write->file = self->file;
  write->version = solvent_page_get_version (self->page);
  write->session = solvent_session_new (SOLVENT_PAGE_GET_CLASS (self->page)->kind,
                                        solvent_page_snapshot (self->page), &origin);
  write->session->date = self->date;
  return write;
}

static void
start_write (SolventAutosave *self)
{
  self->dirty = FALSE;
  self->writing = TRUE;
  self->writing_to_flush = self->on_flushed != NULL;
  solvent_writer_run_async (self, write_state_file, on_written, write_new (self));
}

static gboolean
write_history (gpointer data, GError **error)
{
  const Write *write = data;

  return solvent_state_file_update_history (write->file, write->session, write->printable, error);
}

/* The document has been replaced and History refused it, so only Undo can bring its edits back. */
static void
report_lost_edits (SolventAutosave *self, const SolventSession *session, GError **error)
{
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Keep “%s”"), session->origin.name);

  g_prefix_error_literal (
      error, _ ("Undo brings it back, so that you can save it. History could not be written: "));
  solvent_dialog_show_error (GTK_WIDGET (self->page), heading, *error);
}

static void
on_history_written (GObject *source, GAsyncResult *result, gpointer data)
{
  SolventAutosave *self = SOLVENT_AUTOSAVE (source);
  g_autofree Write *write = data;
  g_autoptr (SolventSession) session = write->session;
  g_autoptr (GError) error = NULL;

  solvent_printable_free (write->printable);
  if (self->page == NULL)
    return;
  if (solvent_writer_run_finish (result, &error))
    {
      g_signal_emit (self, history_written_signal, 0, session->origin.entry);
      return;
    }
  g_clear_pointer (&self->history_progress, g_free);
  if (session->origin.modified && write->was_autosaved &&
      write->version.document != solvent_page_get_version (self->page).document)
    report_lost_edits (self, session, &error);
}

void
solvent_autosave_update_history (SolventAutosave *self)
{
  SolventPrintable *printable;
  Write *write;

  if (solvent_page_get_origin (self->page).entry == NULL)
    return;
  printable = solvent_page_get_printable (self->page);
  if (g_strcmp0 (printable->progress, self->history_progress) == 0)
    {
      solvent_printable_free (printable);
      return;
    }
  g_free (self->history_progress);
  self->history_progress = g_strdup (printable->progress);
  write = write_new (self);
  write->printable = printable;
  write->was_autosaved = solvent_page_is_autosaved (self->page);
  solvent_writer_run_async (self, write_history, on_history_written, write);
}

/* Write the entry even if nothing has changed, since trimming History may have removed it. */
static void
on_page_leaving (SolventAutosave *self)
{
  g_clear_pointer (&self->history_progress, g_free);
  solvent_autosave_update_history (self);
}

void
solvent_autosave_flush (SolventAutosave *self, SolventDoneFunc callback, gpointer user_data)
{
  self->on_flushed = callback;
  self->on_flushed_data = user_data;
  self->writing_to_flush = FALSE;
  if (self->writing)
    return;
  if (self->dirty)
    start_write (self);
  else
    finish_flush (self);
}

static gpointer
restore (gconstpointer page_class, SolventBudget *budget, GError **error)
{
  const SolventPageClass *class = page_class;

  return solvent_state_file_open (class->kind, class->examples[0].resource,
                                  _ (class->examples[0].title));
}

static void
on_restored (gpointer owner, gpointer result, const GError *error)
{
  SolventAutosave *self = owner;
  SolventStateFile *file = result;
  g_autoptr (SolventSession) session = g_steal_pointer (&file->session);

  self->file = file;
  solvent_page_load (self->page, g_steal_pointer (&session->content), &session->origin);
  self->written_version = solvent_page_get_version (self->page);
  g_signal_connect_object (self->page, "changed", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->page, "leaving", G_CALLBACK (on_page_leaving), self,
                           G_CONNECT_SWAPPED);
  self->date = session->date;
  solvent_page_set_autosaved (self->page, file->refusal == NULL);
  if (file->is_outdated && file->refusal == NULL)
    mark_dirty (self);
  if (file->warning != NULL)
    solvent_toaster_show (GTK_WIDGET (self->page), file->warning);
  g_signal_emit (self, restored_signal, 0);
}

SolventAutosave *
solvent_autosave_new (SolventPage *page)
{
  static const SolventWork work = {
    .run = restore,
    .done = on_restored,
    .free_input = g_type_class_unref,
    .free_result = (GDestroyNotify) solvent_state_file_free,
  };
  SolventAutosave *self = g_object_new (SOLVENT_TYPE_AUTOSAVE, NULL);

  g_set_weak_pointer (&self->page, page);
  self->restore_job = solvent_job_new (&work, self);
  solvent_job_start (self->restore_job, g_type_class_ref (G_OBJECT_TYPE (page)));
  return self;
}

static void
solvent_autosave_dispose (GObject *object)
{
  SolventAutosave *self = SOLVENT_AUTOSAVE (object);

  g_clear_handle_id (&self->poll_source, g_source_remove);
  g_clear_object (&self->restore_job);
  g_clear_weak_pointer (&self->page);
  G_OBJECT_CLASS (solvent_autosave_parent_class)->dispose (object);
}

/* A write holds the autosave, so the file outlasts it. */
static void
solvent_autosave_finalize (GObject *object)
{
  SolventAutosave *self = SOLVENT_AUTOSAVE (object);

  g_clear_pointer (&self->file, solvent_state_file_free);
  g_free (self->history_progress);
  g_timer_destroy (self->since_change);
  g_timer_destroy (self->since_write);
  G_OBJECT_CLASS (solvent_autosave_parent_class)->finalize (object);
}

static void
solvent_autosave_class_init (SolventAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = solvent_autosave_dispose;
  G_OBJECT_CLASS (klass)->finalize = solvent_autosave_finalize;
  restored_signal = g_signal_new ("restored", SOLVENT_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  history_written_signal =
      g_signal_new ("history-written", SOLVENT_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
solvent_autosave_init (SolventAutosave *self)
{
  self->since_change = g_timer_new ();
  self->since_write = g_timer_new ();
}
