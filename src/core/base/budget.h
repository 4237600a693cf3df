/* What one search may spend, and how it tells another thread how it is getting on.
 *
 * Every solver takes a budget. Set the limits before the search starts; the rest is thread-safe. */
#pragma once

#include <gio/gio.h>

typedef struct _SolventBudget SolventBudget;

/* No time limit, and SOLVENT_MAX_SEARCH_BYTES of memory. @cancellable may be NULL. */
SolventBudget *solvent_budget_new (GCancellable *cancellable);
SolventBudget *solvent_budget_ref (SolventBudget *self);
void solvent_budget_unref (SolventBudget *self);

/* For blocking calls; may be NULL. */
GCancellable *solvent_budget_get_cancellable (SolventBudget *self);

/* Counts from now. */
void solvent_budget_set_time_limit (SolventBudget *self, double seconds);
void solvent_budget_set_memory_limit (SolventBudget *self, gsize bytes);
/* INFINITY where there is no limit. */
double solvent_budget_get_seconds_left (SolventBudget *self);
gsize solvent_budget_get_bytes_left (SolventBudget *self);

/* Fails with G_IO_ERROR_CANCELLED or SOLVENT_ERROR_OUT_OF_BUDGET once the search must stop.
 * It reads the clock, so call it about once a millisecond. */
gboolean solvent_budget_check (SolventBudget *self, GError **error);

/* Zeroed memory, charged to the budget; NULL, with SOLVENT_ERROR_OUT_OF_BUDGET, where the budget
 * or the system has too little. Give it back with solvent_budget_free() and the same size. */
gpointer solvent_budget_alloc (SolventBudget *self, gsize bytes, GError **error);
void solvent_budget_free (SolventBudget *self, gpointer memory, gsize bytes);
/* The accounting alone, for memory allocated some other way. */
gboolean solvent_budget_reserve (SolventBudget *self, gsize bytes, GError **error);
void solvent_budget_release (SolventBudget *self, gsize bytes);

typedef struct
{
  double fraction; /* 0 to 1, or negative where the end is not known */
  guint64 steps;   /* states, cells or instructions so far */
} SolventProgress;

void solvent_budget_report (SolventBudget *self, double fraction, guint64 steps);
SolventProgress solvent_budget_get_progress (SolventBudget *self);

/* Hands over the best result so far, replacing one that nobody took. Takes @result. */
void solvent_budget_offer (SolventBudget *self, gpointer result, GDestroyNotify free_result);
/* The caller owns the result; NULL where nothing new was offered. */
gpointer solvent_budget_take_offer (SolventBudget *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventBudget, solvent_budget_unref)
