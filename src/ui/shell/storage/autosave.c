#include "ui/shell/storage/autosave.h"

#include "ui/shell/storage/state-file.h"
#include "ui/shell/storage/writer.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

#define POLL_MILLISECONDS 400
/* Work that never stands still, such as a game, is written no faster than this. */
#define BYTES_A_SECOND (256 << 10)
/* Work that has stood still for this long is written whatever its size, and so is a failure tried
 * again. */
#define REST_SECONDS 2.0

struct _SolventAutosave
{
  GObject parent_instance;

  SolventPage *page; /* weak */
  SolventJob *restorer;
  SolventStateFile *file;

  guint poll_source;
  gboolean behind; /* the page has changed since the last write that has not failed */
  gboolean writing;
  gboolean failing;
  GTimer *since_change;
  GTimer *since_write;
  gsize bytes_written;
  SolventVersion kept_version;
  gint64 date;            /* of the last change */
  char *entered_progress; /* what History shows, unless the page has changed since */

  SolventDoneFunc settled;
  gpointer settled_data;
  gboolean settling_write; /* the write under way began after settling did */
};

G_DEFINE_FINAL_TYPE (SolventAutosave, solvent_autosave, G_TYPE_OBJECT)

typedef struct
{
  SolventStateFile *file;
  SolventSession *kept;
  SolventVersion version;
  gsize bytes;
  gboolean entered;
  SolventPrintable *printable; /* for History */
  gboolean was_keepable;       /* or else the user has been told */
} Write;

static guint restored_signal, entered_signal;

static void start_write (SolventAutosave *self);

static SolventVersion
present_version (SolventAutosave *self)
{
  return solvent_undo_get_version (solvent_page_get_undo (self->page));
}

static void
finish_settling (SolventAutosave *self)
{
  SolventOrigin origin = solvent_page_get_origin (self->page);
  SolventDoneFunc callback = self->settled;
  g_autofree char *body = NULL;

  self->settled = NULL;
  if (!self->failing || present_version (self).edit == self->kept_version.edit ||
      (origin.file != NULL && !origin.modified))
    {
      callback (TRUE, self->settled_data);
      return;
    }
  body = g_strdup_printf (_ ("“%s” cannot be kept for next time, so it will be lost unless you "
                             "save it."),
                          origin.name);
  solvent_saver_ask (self->page, body, callback, self->settled_data);
}

static gboolean
on_poll (gpointer data)
{
  SolventAutosave *self = data;
  double since_write = g_timer_elapsed (self->since_write, NULL);
  gboolean at_rest = g_timer_elapsed (self->since_change, NULL) >= REST_SECONDS;

  if (!self->behind)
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
fall_behind (SolventAutosave *self)
{
  self->behind = TRUE;
  if (self->poll_source == 0)
    self->poll_source = g_timeout_add (POLL_MILLISECONDS, on_poll, self);
}

static void
on_page_changed (SolventAutosave *self)
{
  self->date = g_get_real_time () / G_USEC_PER_SEC;
  g_clear_pointer (&self->entered_progress, g_free);
  g_timer_start (self->since_change);
  fall_behind (self);
}

static void
note_failure (SolventAutosave *self, const GError *error)
{
  g_autofree char *message =
      g_strdup_printf (_ ("Your work will not be restored next time: %s"), error->message);

  if (!self->failing)
    solvent_toaster_show (GTK_WIDGET (self->page), message);
  fall_behind (self);
}

static gboolean
carry_out_write (gpointer data, GError **error)
{
  Write *write = data;

  return solvent_state_file_write (write->file, write->kept, &write->bytes, &write->entered, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  SolventAutosave *self = SOLVENT_AUTOSAVE (source);
  g_autofree Write *write = data;
  g_autoptr (SolventSession) kept = write->kept;
  g_autoptr (GError) error = NULL;

  if (self->page == NULL)
    return;

  if (write->entered)
    g_signal_emit (self, entered_signal, 0, kept->origin.entry);
  if (solvent_writer_run_finish (result, &error))
    self->kept_version = write->version;
  else
    note_failure (self, error);
  self->failing = error != NULL;
  solvent_page_set_keepable (self->page, error == NULL);
  self->writing = FALSE;
  self->bytes_written = write->bytes;
  g_timer_start (self->since_write);

  if (self->settled != NULL && self->behind && !self->settling_write)
    start_write (self);
  else if (self->settled != NULL)
    finish_settling (self);
}

static Write *
write_new (SolventAutosave *self)
{
  SolventOrigin origin = solvent_page_get_origin (self->page);
  Write *write = g_new0 (Write, 1);

  write->file = self->file;
  write->version = present_version (self);
  write->kept = solvent_session_new (SOLVENT_PAGE_GET_CLASS (self->page)->kind,
                                     solvent_page_snapshot (self->page), &origin);
  write->kept->date = self->date;
  return write;
}

static void
start_write (SolventAutosave *self)
{
  self->behind = FALSE;
  self->writing = TRUE;
  self->settling_write = self->settled != NULL;
  solvent_writer_run_async (self, carry_out_write, on_written, write_new (self));
}

static gboolean
carry_out_entering (gpointer data, GError **error)
{
  const Write *write = data;

  return solvent_state_file_enter (write->file, write->kept, write->printable, error);
}

/* Edits that have left the page are now nowhere but in its undo steps. */
static void
report_stranded (SolventAutosave *self, const SolventSession *kept, GError **error)
{
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Keep “%s”"), kept->origin.name);

  g_prefix_error_literal (
      error, _ ("Undo brings it back, so that you can save it. History could not be written: "));
  solvent_dialog_show_error (GTK_WIDGET (self->page), heading, *error);
}

static void
on_entered (GObject *source, GAsyncResult *result, gpointer data)
{
  SolventAutosave *self = SOLVENT_AUTOSAVE (source);
  g_autofree Write *write = data;
  g_autoptr (SolventSession) kept = write->kept;
  g_autoptr (GError) error = NULL;

  solvent_printable_free (write->printable);
  if (self->page == NULL)
    return;
  if (solvent_writer_run_finish (result, &error))
    {
      g_signal_emit (self, entered_signal, 0, kept->origin.entry);
      return;
    }
  g_clear_pointer (&self->entered_progress, g_free);
  if (kept->origin.modified && write->was_keepable &&
      write->version.document != present_version (self).document)
    report_stranded (self, kept, &error);
}

void
solvent_autosave_enter (SolventAutosave *self)
{
  SolventPrintable *printable;
  Write *write;

  if (solvent_page_get_origin (self->page).entry == NULL)
    return;
  printable = solvent_page_get_printable (self->page);
  if (g_strcmp0 (printable->progress, self->entered_progress) == 0)
    {
      solvent_printable_free (printable);
      return;
    }
  g_free (self->entered_progress);
  self->entered_progress = g_strdup (printable->progress);
  write = write_new (self);
  write->printable = printable;
  write->was_keepable = solvent_page_is_keepable (self->page);
  solvent_writer_run_async (self, carry_out_entering, on_entered, write);
}

/* Its entry may have been trimmed away since it was last written. */
static void
on_page_leaving (SolventAutosave *self)
{
  g_clear_pointer (&self->entered_progress, g_free);
  solvent_autosave_enter (self);
}

void
solvent_autosave_settle (SolventAutosave *self, SolventDoneFunc callback, gpointer user_data)
{
  self->settled = callback;
  self->settled_data = user_data;
  self->settling_write = FALSE;
  if (self->writing)
    return;
  if (self->behind)
    start_write (self);
  else
    finish_settling (self);
}

static gpointer
restore (gconstpointer page_class, SolventBudget *budget, GError **error)
{
  const SolventPageClass *class = page_class;

  return solvent_state_file_open (class->kind, class->examples[0].resource,
                                  _ (class->examples[0].title));
}

static void
on_restored (gpointer owner, gpointer file, const GError *error)
{
  SolventAutosave *self = owner;
  g_autoptr (SolventSession) kept = solvent_state_file_take_work (file);
  const char *news = solvent_state_file_get_news (file);

  self->file = file;
  solvent_page_load (self->page, g_steal_pointer (&kept->content), &kept->origin);
  self->kept_version = present_version (self);
  g_signal_connect_object (self->page, "changed", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->page, "leaving", G_CALLBACK (on_page_leaving), self,
                           G_CONNECT_SWAPPED);
  self->date = kept->date;
  solvent_page_set_keepable (self->page, solvent_state_file_is_writable (file));
  if (solvent_state_file_is_outdated (file) && solvent_state_file_is_writable (file))
    fall_behind (self);
  if (news != NULL)
    solvent_toaster_show (GTK_WIDGET (self->page), news);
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
  self->restorer = solvent_job_new (&work, self);
  solvent_job_start (self->restorer, g_type_class_ref (G_OBJECT_TYPE (page)));
  return self;
}

static void
solvent_autosave_dispose (GObject *object)
{
  SolventAutosave *self = SOLVENT_AUTOSAVE (object);

  g_clear_handle_id (&self->poll_source, g_source_remove);
  g_clear_object (&self->restorer);
  g_clear_weak_pointer (&self->page);
  G_OBJECT_CLASS (solvent_autosave_parent_class)->dispose (object);
}

/* A write holds the autosave, so the file outlasts it. */
static void
solvent_autosave_finalize (GObject *object)
{
  SolventAutosave *self = SOLVENT_AUTOSAVE (object);

  g_clear_pointer (&self->file, solvent_state_file_free);
  g_free (self->entered_progress);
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
  entered_signal = g_signal_new ("entered", SOLVENT_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
solvent_autosave_init (SolventAutosave *self)
{
  self->since_change = g_timer_new ();
  self->since_write = g_timer_new ();
}
