/* What the user's solver did with one test case. */
#pragma once

#include "core/diagnosis/test-case.h"

typedef enum
{
  SOLVENT_SOLVER_RUN_ENDED,
  SOLVENT_SOLVER_RUN_CRASHED, /* by a signal, or with a status other than 0 */
  SOLVENT_SOLVER_RUN_STOPPED, /* at the limit on time or output */
} SolventSolverRunFate;

typedef struct
{
  SolventTestCase *test_case;
  gint64 got[SOLVENT_TEST_CASE_PARTS];

  /* The rest is known only where Solvent ran the solver. */
  SolventSolverRunFate fate;
  char *mishap;    /* a translated sentence on how it crashed or was stopped, or NULL */
  char *out, *err; /* as solvent_printout_condense() leaves them */
  double seconds;
  double strain; /* the share that it used of its time or its output, whichever is more */
} SolventSolverRun;

/* An empty GArray of SolventSolverRun, which owns what they point to. */
GArray *solvent_solver_run_new_array (void);
/* Appends a copy of @run, and returns that. */
SolventSolverRun *solvent_solver_run_append (GArray *runs, const SolventSolverRun *run);
void solvent_solver_run_clear (SolventSolverRun *self);

/* Whether one of @runs had the same input as @test_case. */
gboolean solvent_solver_run_is_among (const SolventTestCase *test_case, const GArray *runs);

/* A missing answer is wrong too. */
static inline gboolean
solvent_solver_run_is_wrong (const SolventSolverRun *self, guint part)
{
  return self->got[part] != SOLVENT_TEST_CASE_UNASKED &&
         self->got[part] != self->test_case->expected[part];
}

static inline gboolean
solvent_solver_run_is_right (const SolventSolverRun *self, guint part)
{
  return self->got[part] != SOLVENT_TEST_CASE_UNASKED &&
         self->got[part] == self->test_case->expected[part];
}

static inline gboolean
solvent_solver_run_has_wrong (const SolventSolverRun *self)
{
  return solvent_solver_run_is_wrong (self, 0) || solvent_solver_run_is_wrong (self, 1);
}

/* Whether it gave a wrong number, and did not only lack one. */
gboolean solvent_solver_run_has_wrong_number (const SolventSolverRun *self);
/* The part to speak of: the first with a wrong number, or else the first wrong or asked one. */
guint solvent_solver_run_get_part (const SolventSolverRun *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SolventSolverRun, solvent_solver_run_clear)
