#include "core/base/budget.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SolventBudget
{
  GCancellable *cancellable;
  double deadline; /* on the monotonic clock, in seconds */
  gsize memory_limit;

  GMutex lock; /* guards the rest */
  gsize memory_used;
  SolventProgress progress;
  gpointer offer;
  GDestroyNotify free_offer;
};

static double
now (void)
{
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}

SolventBudget *
solvent_budget_new (GCancellable *cancellable)
{
  SolventBudget *self = g_atomic_rc_box_new0 (SolventBudget);

  g_set_object (&self->cancellable, cancellable);
  self->deadline = INFINITY;
  self->memory_limit = SOLVENT_MAX_SEARCH_BYTES;
  self->progress.fraction = -1;
  g_mutex_init (&self->lock);
  return self;
}

SolventBudget *
solvent_budget_ref (SolventBudget *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
budget_clear (gpointer data)
{
  SolventBudget *self = data;

  if (self->offer != NULL)
    self->free_offer (self->offer);
  g_clear_object (&self->cancellable);
  g_mutex_clear (&self->lock);
}

void
solvent_budget_unref (SolventBudget *self)
{
  g_atomic_rc_box_release_full (self, budget_clear);
}

GCancellable *
solvent_budget_get_cancellable (SolventBudget *self)
{
  return self->cancellable;
}

void
solvent_budget_set_time_limit (SolventBudget *self, double seconds)
{
  self->deadline = now () + seconds;
}

void
solvent_budget_set_memory_limit (SolventBudget *self, gsize bytes)
{
  self->memory_limit = bytes;
}

double
solvent_budget_get_seconds_left (SolventBudget *self)
{
  return fmax (self->deadline - now (), 0);
}

gsize
solvent_budget_get_bytes_left (SolventBudget *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->memory_limit - self->memory_used;
}

gboolean
solvent_budget_check (SolventBudget *self, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return FALSE;
  if (isfinite (self->deadline) && now () >= self->deadline)
    return solvent_error_set (error, SOLVENT_ERROR_OUT_OF_BUDGET, _ ("The time limit ran out"));
  return TRUE;
}

static gboolean
fail_for_memory (GError **error)
{
  return solvent_error_set (error, SOLVENT_ERROR_OUT_OF_BUDGET, _ ("The search ran out of memory"));
}

gboolean
solvent_budget_reserve (SolventBudget *self, gsize bytes, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (bytes > self->memory_limit - self->memory_used)
    return fail_for_memory (error);
  self->memory_used += bytes;
  return TRUE;
}

void
solvent_budget_release (SolventBudget *self, gsize bytes)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->memory_used -= bytes;
}

gpointer
solvent_budget_alloc (SolventBudget *self, gsize bytes, GError **error)
{
  gpointer memory;

  if (!solvent_budget_reserve (self, bytes, error))
    return NULL;

  memory = g_try_malloc0 (MAX (bytes, 1));
  if (memory == NULL)
    {
      solvent_budget_release (self, bytes);
      fail_for_memory (error);
    }
  return memory;
}

void
solvent_budget_free (SolventBudget *self, gpointer memory, gsize bytes)
{
  if (memory == NULL)
    return;
  g_free (memory);
  solvent_budget_release (self, bytes);
}

void
solvent_budget_report (SolventBudget *self, double fraction, guint64 steps)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->progress = (SolventProgress){ fraction, steps };
}

SolventProgress
solvent_budget_get_progress (SolventBudget *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->progress;
}

void
solvent_budget_offer (SolventBudget *self, gpointer result, GDestroyNotify free_result)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->offer != NULL)
    self->free_offer (self->offer);
  self->offer = result;
  self->free_offer = free_result;
}

gpointer
solvent_budget_take_offer (SolventBudget *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return g_steal_pointer (&self->offer);
}
