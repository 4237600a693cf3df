/* The runs of the user's solver so far, with their answers read, and which of them are failures. */
#pragma once

#include "core/diagnosis/answer-finder.h"

/* Anyone may read the members. Only these functions change them. */
typedef struct
{
  const SolventTestSuite *suite;
  GArray *runs;         /* of SolventSolverRun; any on the user's own input comes first */
  guint printed;        /* a bit for each part that the solver prints */
  guint tested;         /* those of them that it can be judged on with other inputs than its own */
  gboolean is_constant; /* what it prints does not depend on the input */
  gboolean has_bug;     /* it was wrong on an input like its own, so no part is excused */

  SolventAnswerFinder *finders[2]; /* for standard output and standard error */
  const SolventAnswerFinder *finder;
} SolventRunLog;

/* @part is as for solvent_answer_finder_new(). */
void solvent_run_log_init (SolventRunLog *self, const SolventTestSuite *suite, guint part);
void solvent_run_log_clear (SolventRunLog *self);

/* Adds a copy of @run, with its answers read by what was last learnt. It lasts until the next. */
const SolventSolverRun *solvent_run_log_add (SolventRunLog *self, const SolventSolverRun *run);
/* Forgets all but the first @count. */
void solvent_run_log_keep (SolventRunLog *self, guint count);
/* Learns from all the runs where the answers stand, and reads each again. */
void solvent_run_log_learn (SolventRunLog *self);

/* The run on the user's own input, or NULL. */
const SolventSolverRun *solvent_run_log_get_own (const SolventRunLog *self);
gboolean solvent_run_log_has_failed (const SolventRunLog *self, const SolventSolverRun *run);
/* The first failure with a wrong number, or else the first of any kind, or NULL. It is never the
 * run on the user's own input. */
const SolventSolverRun *solvent_run_log_find_failure (const SolventRunLog *self);
/* Whether the solver seems to make sense only of inputs like its own, and not of those tried. */
gboolean solvent_run_log_needs_own_size (const SolventRunLog *self);
/* Whether, in some part, half of the answers on Solvent's inputs are right or nearly so. */
gboolean solvent_run_log_is_close (const SolventRunLog *self);
/* For runs on inputs like the user's own: sets @has_bug where an answer is only a little off. */
void solvent_run_log_look_for_bug (SolventRunLog *self);
/* Whether the last run gave the right answer to every part that the solver prints. */
gboolean solvent_run_log_ends_right (const SolventRunLog *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SolventRunLog, solvent_run_log_clear)
