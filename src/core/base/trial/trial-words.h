/* The outcome of a trial, as the app and the command line both put it. All is translated, and the
 * caller frees what is not const. */
#pragma once

#include "core/base/trial/trial.h"

/* Whether it passed, or else a line to stand above the input that it fails on. */
char *solvent_trial_words_verdict (const SolventTrial *trial);
/* A line for each answer that was asked for, and one for any mishap. */
char *solvent_trial_words_compare (const SolventExam *exam, const SolventRun *run);
/* The exam's lines on the first part that is wrong, or NULL. */
char *solvent_trial_words_illustrate (const SolventExam *exam, const SolventRun *run);

/* "Likely cause" */
const char *solvent_trial_words_confidence (const SolventLineupCause *cause);
/* How much speaks for @cause; NULL for a mere lead. */
char *solvent_trial_words_evidence (const SolventLineupCause *cause);
