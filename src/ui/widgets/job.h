/* Slow work on a GTask. A newer request cancels the older one, whose result is never seen, and
 * starts once that has ended, so that the two never hold their memory at once. */
#pragma once

#include "core/base/budget.h"

#define SOLVENT_TYPE_JOB (solvent_job_get_type ())
G_DECLARE_FINAL_TYPE (SolventJob, solvent_job, SOLVENT, JOB, GObject)

typedef struct
{
  /* On a worker thread: returns a result, or NULL with @error. It may offer results to @budget. */
  gpointer (*run) (gconstpointer input, SolventBudget *budget, GError **error);
  /* On the UI thread, once: takes @result, or is given the @error. After solvent_job_cancel(),
   * that is G_IO_ERROR_CANCELLED. */
  void (*done) (gpointer owner, gpointer result, const GError *error);
  /* On the UI thread: takes a result that was offered along the way. May be NULL. */
  void (*interim) (gpointer owner, gpointer result);
  GDestroyNotify free_input;
  GDestroyNotify free_result;
  /* For work that may never notice a cancellation, such as opening a pipe: the next does not wait.
   */
  gboolean may_hang;
} SolventWork;

/* @work must be static. The @owner holds the only lasting reference, and drops it in dispose,
 * which abandons whatever is running. A job emits "progress" as it starts, runs and ends. */
SolventJob *solvent_job_new (const SolventWork *work, gpointer owner);

/* Takes @input, which nothing else may change. */
void solvent_job_start (SolventJob *self, gpointer input);
/* Stops the work, and calls done(): for the user's Cancel. */
void solvent_job_cancel (SolventJob *self);
/* Stops the work and does not call done(): for an input that no longer matters. */
void solvent_job_abandon (SolventJob *self);

gboolean solvent_job_is_running (SolventJob *self);
/* Whether it has been running for long enough that the user should be told. */
gboolean solvent_job_is_slow (SolventJob *self);
SolventProgress solvent_job_get_progress (SolventJob *self);
