/* Measures how well faulty solvers reproduce the answers of the user's. */
#pragma once

#include "core/diagnosis/hypothesis.h"
#include "core/diagnosis/solver-run.h"

typedef struct
{
  SolventHypothesis hypothesis;
  guint hits;   /* wrong answers that it gives too */
  guint doubts; /* answers that it does not give, though another order of ties might */
  guint misses; /* answers that it does not give */
} SolventFit;

typedef enum
{
  SOLVENT_FIT_NUMBERS = 0,
  SOLVENT_FIT_BLANKS = 1 << 0,     /* missing answers count too */
  SOLVENT_FIT_ONLY_USUAL = 1 << 1, /* unusual test cases do not count */
} SolventFitFlags;

/* The answers that a hypothesis is held against. */
typedef struct
{
  const SolventTestSuite *suite;
  const GArray *runs; /* of SolventSolverRun */
  guint parts;        /* a bit for each that counts */
  SolventFitFlags flags;
  guint wrong;         /* how many of the answers are */
  guint most_mistakes; /* that there is time to try at once */
} SolventFitEvidence;

SolventFitEvidence solvent_fit_gather (const SolventTestSuite *suite,
                                       const GArray *runs,
                                       guint parts,
                                       SolventFitFlags flags);
int solvent_fit_get_merit (const SolventFit *self);

/* These return a GArray of SolventFit, best first. */

/* The hypotheses with @count mistakes that fit every answer or, if @roughly, a good share. */
GArray *solvent_fit_find (const SolventFitEvidence *evidence, guint count, gboolean roughly);
/* The single mistakes that fit both parts, or else the one part that is ever wrong. */
GArray *solvent_fit_find_singles (const SolventFitEvidence *evidence);

/* Whether one known mistake gives all the numbers of @part, several wrong ones among them. */
gboolean solvent_fit_explains (const SolventTestSuite *suite, const GArray *runs, guint part);
