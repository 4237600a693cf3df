/* Test My Solver by hand, for the app: the few test cases that tell most, one round at a time. */
#pragma once

#include "core/diagnosis/solver-run.h"
#include "core/diagnosis/test-suite.h"

/* The most that a person is asked to do. */
#define SOLVENT_ROUNDS_MOST 3

/* Anyone may read the members. Only these functions change them. */
typedef struct
{
  const SolventTestSuite *suite;
  guint parts;                /* a bit for each that is tested */
  GArray *runs;               /* of SolventSolverRun */
  SolventTestCase *test_case; /* the one to ask about, or NULL */
  SolventFinding *finding;    /* NULL until it is over. Its id is "passed" or "failed". */
} SolventRounds;

SolventRounds *solvent_rounds_new (const SolventTestSuite *suite);
/* Only for one that is not over. */
SolventRounds *solvent_rounds_copy (const SolventRounds *self);
void solvent_rounds_free (SolventRounds *self);

/* Picks the next test case, which may take a moment. Returns FALSE once it is over. */
gboolean solvent_rounds_advance (SolventRounds *self);
/* Tells what the user typed for each part. A blank stands for a part that is not being tested or,
 * if the solver @crashed, for a missing answer. Fails, and changes nothing, where a text is not a
 * number. */
gboolean solvent_rounds_tell (SolventRounds *self,
                              const char *const texts[SOLVENT_TEST_CASE_PARTS],
                              gboolean crashed,
                              GError **error);
/* The smallest failure so far, or NULL. It lasts until @self next changes. */
const SolventSolverRun *solvent_rounds_get_failure (const SolventRounds *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventRounds, solvent_rounds_free)
