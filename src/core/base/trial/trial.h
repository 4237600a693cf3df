/* Test My Solver: which input to give the user's solver next, and what its answers prove.
 *
 * Whoever runs the solver, the command line or the user, takes a probe and tells what came of it,
 * until there are no more. Nothing here runs anything. */
#pragma once

#include "core/base/trial/lineup.h"

/* The most that a person is asked to do by hand. */
#define SOLVENT_TRIAL_ROUNDS 3

typedef struct _SolventTrial SolventTrial;

typedef enum
{
  SOLVENT_TRIAL_SEEKING,     /* nothing has failed yet */
  SOLVENT_TRIAL_QUESTIONING, /* more probes, to tell the mistakes apart */
  SOLVENT_TRIAL_SHRINKING,
  SOLVENT_TRIAL_OVER,
} SolventTrialStage;

/* For a machine: every probe, and then the failure is shrunk. @part counts from 1; 0 is for all. */
SolventTrial *solvent_trial_new (const SolventExam *exam, guint part, guint64 seed);
/* For a person: only the few probes that tell most. */
SolventTrial *solvent_trial_new_brief (const SolventExam *exam);
/* Only for a brief one. */
SolventTrial *solvent_trial_copy (const SolventTrial *self);
void solvent_trial_free (SolventTrial *self);

/* Picks the next probe, which may take a moment. Returns FALSE once the trial is over. A
 * probe that nothing was told of is left out. */
gboolean solvent_trial_advance (SolventTrial *self);
/* Tells all that the solver printed for the probe, and any @mishap (see SolventRun). */
void solvent_trial_tell_printout (SolventTrial *self, const char *text, const char *mishap);
/* For a brief trial: tells what was typed for each part. A blank is a part that is not being
 * tested, or else one that it @crashed before. Fails, and changes nothing, on what is no answer. */
gboolean solvent_trial_tell_answers (SolventTrial *self,
                                     const char *const texts[SOLVENT_PROBE_PARTS],
                                     gboolean crashed,
                                     GError **error);
/* Cuts the present stage short, for a slow solver. The search for a failure cannot be. */
void solvent_trial_hurry (SolventTrial *self);

/* What these return lasts until the trial next changes. */

const SolventExam *solvent_trial_get_exam (const SolventTrial *self);
SolventTrialStage solvent_trial_get_stage (const SolventTrial *self);
const SolventProbe *solvent_trial_get_probe (const SolventTrial *self);
guint solvent_trial_count_runs (const SolventTrial *self);
/* From 0 to 1. */
double solvent_trial_get_progress (const SolventTrial *self);
gboolean solvent_trial_saw_number (const SolventTrial *self);
/* The smallest failure so far, or NULL. */
const SolventRun *solvent_trial_get_failure (const SolventTrial *self);
/* Of SolventLineupCause, firmest first. Empty until the trial is over. */
const GArray *solvent_trial_get_causes (const SolventTrial *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventTrial, solvent_trial_free)
