#include "ui/widgets/job.h"

#define POLL_MILLISECONDS 100
#define POLLS_UNTIL_SLOW 3

/* One request. It outlives its job where the thread is slow to notice that it was cancelled. */
typedef struct
{
  SolventJob *job; /* NULL once the job has gone; touched on the UI thread only */
  const SolventWork *work;
  gpointer input;
  GCancellable *cancellable;
  SolventBudget *budget;
} Run;

struct _SolventJob
{
  GObject parent_instance;

  const SolventWork *work;
  gpointer owner;
  Run *run;       /* the newest request, or NULL */
  Run *on_thread; /* that one, or one before it which has yet to end, or NULL */
  guint poll_source;
  guint polls;
};

G_DEFINE_FINAL_TYPE (SolventJob, solvent_job, G_TYPE_OBJECT)

static guint progress_signal;

SolventJob *
solvent_job_new (const SolventWork *work, gpointer owner)
{
  SolventJob *self = g_object_new (SOLVENT_TYPE_JOB, NULL);

  self->work = work;
  self->owner = owner;
  return self;
}

static void
run_free (Run *run)
{
  if (run->input != NULL)
    run->work->free_input (run->input);
  solvent_budget_unref (run->budget);
  g_object_unref (run->cancellable);
  g_free (run);
}

static void
detach_run (SolventJob *self)
{
  Run *run = g_steal_pointer (&self->run);

  g_clear_handle_id (&self->poll_source, g_source_remove);
  if (run != NULL && run == self->on_thread)
    g_cancellable_cancel (run->cancellable);
  else if (run != NULL)
    run_free (run);
}

static void
stop_waiting_for_thread (SolventJob *self)
{
  if (self->on_thread != NULL)
    self->on_thread->job = NULL;
  self->on_thread = NULL;
}

void
solvent_job_abandon (SolventJob *self)
{
  detach_run (self);
  g_signal_emit (self, progress_signal, 0);
}

static void
deliver_offer (SolventJob *self)
{
  gpointer offer =
      self->work->interim != NULL ? solvent_budget_take_offer (self->run->budget) : NULL;

  if (offer != NULL)
    self->work->interim (self->owner, offer);
}

void
solvent_job_cancel (SolventJob *self)
{
  g_autoptr (GError) error = NULL;

  if (self->run == NULL)
    return;
  g_cancellable_cancel (self->run->cancellable);
  g_cancellable_set_error_if_cancelled (self->run->cancellable, &error);
  deliver_offer (self);
  solvent_job_abandon (self);
  self->work->done (self->owner, NULL, error);
}

static gboolean
poll_run (gpointer data)
{
  SolventJob *self = data;

  self->polls++;
  g_signal_emit (self, progress_signal, 0);
  deliver_offer (self);
  return G_SOURCE_CONTINUE;
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;
  GError *error = NULL;
  gpointer result = run->work->run (run->input, run->budget, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, result, NULL);
}

static void launch (SolventJob *self);

static void
on_run_ended (GObject *source, GAsyncResult *task, gpointer data)
{
  Run *run = data;
  g_autoptr (GError) error = NULL;
  gpointer result = g_task_propagate_pointer (G_TASK (task), &error);
  SolventJob *self = run->job;

  if (self != NULL && self->run == run)
    {
      detach_run (self);
      self->on_thread = NULL;
      g_signal_emit (self, progress_signal, 0);
      self->work->done (self->owner, result, error);
      run_free (run);
      return;
    }

  if (result != NULL)
    run->work->free_result (result);
  run_free (run);
  if (self != NULL)
    {
      self->on_thread = NULL;
      launch (self);
    }
}

static void
launch (SolventJob *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->run == NULL || self->on_thread != NULL)
    return;
  self->on_thread = self->run;
  task = g_task_new (NULL, NULL, on_run_ended, self->run);
  g_task_set_task_data (task, self->run, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

void
solvent_job_start (SolventJob *self, gpointer input)
{
  Run *run = g_new0 (Run, 1);

  /* Where one slow run follows another, the progress bar stays put. */
  self->polls = solvent_job_is_slow (self) ? POLLS_UNTIL_SLOW : 0;
  detach_run (self);
  if (self->work->may_hang)
    stop_waiting_for_thread (self);

  *run = (Run){ self, self->work, input, g_cancellable_new () };
  run->budget = solvent_budget_new (run->cancellable);
  self->run = run;
  self->poll_source = g_timeout_add (POLL_MILLISECONDS, poll_run, self);

  launch (self);
  g_signal_emit (self, progress_signal, 0);
}

gboolean
solvent_job_is_running (SolventJob *self)
{
  return self->run != NULL;
}

gboolean
solvent_job_is_slow (SolventJob *self)
{
  return self->run != NULL && self->polls >= POLLS_UNTIL_SLOW;
}

SolventProgress
solvent_job_get_progress (SolventJob *self)
{
  return self->run != NULL ? solvent_budget_get_progress (self->run->budget)
                           : (SolventProgress){ -1, 0 };
}

static void
solvent_job_dispose (GObject *object)
{
  detach_run (SOLVENT_JOB (object));
  stop_waiting_for_thread (SOLVENT_JOB (object));
  G_OBJECT_CLASS (solvent_job_parent_class)->dispose (object);
}

static void
solvent_job_class_init (SolventJobClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = solvent_job_dispose;
  progress_signal = g_signal_new ("progress", SOLVENT_TYPE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
solvent_job_init (SolventJob *self)
{
}
