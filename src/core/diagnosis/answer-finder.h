/* Learns where among its other text a solver prints its answers. */
#pragma once

#include "core/diagnosis/test-suite.h"

typedef struct _SolventAnswerFinder SolventAnswerFinder;

/* @parts has a bit for each part that the solver should answer. */
SolventAnswerFinder *solvent_answer_finder_new (const SolventTestSuite *suite, guint parts);
void solvent_answer_finder_free (SolventAnswerFinder *self);

/* Learns from what was printed for one more test case. Text that is not @whole, because the solver
 * crashed or was stopped, counts for very little. Returns whether it holds any number. */
gboolean solvent_answer_finder_add (SolventAnswerFinder *self,
                                    const SolventTestCase *test_case,
                                    const char *text,
                                    gboolean whole);
/* The answer to @part in text number @index, by all that has been learnt so far. */
gint64 solvent_answer_finder_get (const SolventAnswerFinder *self, guint index, guint part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventAnswerFinder, solvent_answer_finder_free)
