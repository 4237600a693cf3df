/* Lists the faulty solvers that the user's might be, and works out what each would print. */
#pragma once

#include "core/diagnosis/test-suite.h"

/* The different answers that a faulty solver may give, by how it breaks ties. */
typedef struct
{
  guint count;
  gint64 answers[SOLVENT_TEST_SUITE_TIE_ORDERS];
} SolventPrediction;

/* Returns a GArray of each SolventHypothesis with @count mistakes. Those with three leave out the
 * mistakes that depend on ties, of which there are too many styles to try. */
GArray *solvent_hypothesis_list (const SolventTestSuite *suite, guint count);
gboolean solvent_hypothesis_includes (const SolventHypothesis *self, guint mistake);

/* It stops early at the answer that is @sought. */
SolventPrediction solvent_hypothesis_predict (const SolventHypothesis *self,
                                              const SolventTestSuite *suite,
                                              const SolventTestCase *test_case,
                                              guint part,
                                              gint64 sought);
gboolean solvent_hypothesis_may_give (const SolventPrediction *prediction, gint64 answer);
