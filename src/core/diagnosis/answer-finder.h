/* Learns which answers a solver prints, and where among its other text. */
#pragma once

#include "core/diagnosis/solver-run.h"
#include "core/diagnosis/test-suite.h"

typedef struct _SolventAnswerFinder SolventAnswerFinder;

/* How sure it is that the numbers at a place are meant as a part's answers. */
typedef enum
{
  SOLVENT_ANSWER_FINDER_NONE,
  SOLVENT_ANSWER_FINDER_BY_POSITION, /* they only stand where an answer would */
  SOLVENT_ANSWER_FINDER_BY_VALUE,    /* they are right, or wrong as answers are */
} SolventAnswerFinderGround;

/* @part counts from 1, and is the only one that the solver prints; or is 0 where that is open. */
SolventAnswerFinder *solvent_answer_finder_new (const SolventTestSuite *suite, guint part);
void solvent_answer_finder_free (SolventAnswerFinder *self);

/* Keeps the @text that was printed in one more run. */
void solvent_answer_finder_add (SolventAnswerFinder *self,
                                SolventTestCase *test_case,
                                const char *text,
                                SolventSolverRunFate fate);
/* Forgets all but the first @count. */
void solvent_answer_finder_keep (SolventAnswerFinder *self, guint count);

/* Decides afresh, from all the texts, where the answers stand. Returns the firmer part's ground. */
SolventAnswerFinderGround solvent_answer_finder_learn (SolventAnswerFinder *self);
/* By what was last learnt, the answer to @part in text number @index. It is
 * SOLVENT_TEST_CASE_UNASKED where the solver does not print that part. */
gint64 solvent_answer_finder_get (const SolventAnswerFinder *self, guint index, guint part);
/* Whether what looks most like an answer was the same number for every input. */
gboolean solvent_answer_finder_is_constant (const SolventAnswerFinder *self);

/* Whether @value is within @factor of the answer, or is wrong in a way that only an answer is. */
gboolean solvent_answer_finder_is_near (const SolventTestSuite *suite,
                                        const SolventTestCase *test_case,
                                        guint part,
                                        gint64 value,
                                        double factor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventAnswerFinder, solvent_answer_finder_free)
