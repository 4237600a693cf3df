/* Compares what the user's solver printed with what each hypothesis would have. */
#pragma once

#include "core/diagnosis/test-suite.h"

/* None is certain, since two different bugs may behave alike. */
typedef enum
{
  SOLVENT_RANK_CAUSES_POSSIBLE,
  SOLVENT_RANK_CAUSES_LIKELY,
} SolventRankCausesConfidence;

typedef struct
{
  const SolventMistake *mistake;
  SolventRankCausesConfidence confidence;
  guint explained; /* how many of the wrong answers it gives too; 0 for a mere lead */
  guint wrong;
} SolventRankCausesCause;

/* For programs: "likely". */
const char *solvent_rank_causes_get_id (SolventRankCausesConfidence confidence);

/* @runs is a GArray of SolventSolverRun. */

/* Returns a GArray of SolventRankCausesCause, firmest first, which may be empty. */
GArray *solvent_rank_causes_find_causes (const SolventTestSuite *suite, const GArray *runs);
/* Returns a GArray of the SolventHypothesis with one mistake that fit all the runs. */
GArray *solvent_rank_causes_find_hypotheses (const SolventTestSuite *suite, const GArray *runs);
/* How alike the @hypotheses would answer @test_case, to each other and to a right solver: 0 where
 * it tells them all apart. @parts has a bit for each that counts. Once the solver @has_failed, a
 * right answer tells as much as any other. */
double solvent_rank_causes_measure_confusion (const SolventTestSuite *suite,
                                              const GArray *hypotheses,
                                              const SolventTestCase *test_case,
                                              guint parts,
                                              gboolean has_failed);
