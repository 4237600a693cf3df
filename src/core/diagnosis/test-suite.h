/* What a puzzle gives Test My Solver: inputs, the mistakes that solvers make, and a way to work out
 * what a solver with those mistakes would print. */
#pragma once

#include "core/base/random.h"
#include "core/diagnosis/test-case.h"

/* Equal costs can be taken in any order. This many orders are tried, to stand for them all. */
#define SOLVENT_TEST_SUITE_TIE_ORDERS 6

/* A solver that might be the user's. */
typedef struct
{
  guint count;
  struct
  {
    guint mistake;
    guint style;
  } mistakes[SOLVENT_TEST_CASE_MOST_MISTAKES];
  guint spared_parts; /* a bit for each part whose code is free of them */
} SolventHypothesis;

/* What is known of the solver, so that it is given only inputs that it was written for. All zeros
 * stand for a solver that takes any input. */
typedef struct
{
  guint64 seed;
  SolventTestCase *own; /* the user's own input, or NULL */
  gboolean own_size;    /* it works only on inputs of that one's size */

  /* Where the test suite takes a value. */
  guint fixed_count; /* how many numbers are written into the solver, each for one part */
  gint64 fixed_values[SOLVENT_TEST_CASE_PARTS];
  gboolean takes_second_value;
} SolventTestSetup;

typedef struct
{
  const char *id;                              /* for the command line: "crucible" */
  const char *title;                           /* marked with N_() */
  guint parts;                                 /* that a person is asked for */
  const char *titles[SOLVENT_TEST_CASE_PARTS]; /* of the answers, marked with N_() */
  const char *cues[SOLVENT_TEST_CASE_PARTS];   /* words that may announce each: " score points " */
  gint64 least, most; /* a number outside these, such as -1, stands for "no answer" */

  /* A test case is a program that reads a number, and its last output is the answer. Such a suite
   * has no other size to fall back on. */
  gboolean takes_value;

  /* How many a solver must pass, simplest first. An index past them makes a test case too. */
  guint test_cases;
  /* How many faulty solvers can be run while the user waits for the next test case. */
  guint effort;
  /* Solves the user's own input, given as the output of solvent_text_decode(). */
  SolventTestCase *(*read_own) (const SolventTestSetup *setup, const char *text, GError **error);
  /* NULL where that one does not suit @setup. */
  SolventTestCase *(*make_test_case) (const SolventTestSetup *setup,
                                      guint index,
                                      SolventRandom *random);
  /* Adds to @smaller the test cases that are one step simpler, boldest first. May be NULL. */
  void (*simplify) (const SolventTestCase *test_case, GPtrArray *smaller);
  /* Whether @got, which is wrong, is the score of a lost game. May be NULL. */
  gboolean (*is_lost) (const SolventTestCase *test_case, guint part, gint64 got);

  /* NULL past the last. */
  const SolventMistake *(*get_mistake) (guint index);
  /* What @hypothesis prints for @part, which counts from 0, or SOLVENT_TEST_CASE_NO_ANSWER. */
  gint64 (*run_faulty_solver) (const SolventTestCase *test_case,
                               guint part,
                               const SolventHypothesis *hypothesis,
                               guint ties);
  /* What Explain My Answer makes of @got, for an input too large for the above. May be NULL, and
   * may return NULL. */
  SolventFinding *(*explain) (const SolventTestCase *test_case, guint part, gint64 got);
  /* Where to look when no mistake fits, given one wrong answer. May return NULL. */
  const SolventMistake *(*find_lead) (const SolventTestCase *test_case, guint part, gint64 got);
  /* Translated lines that help to follow @test_case by hand, or NULL. The caller frees them. */
  char *(*illustrate) (const SolventTestCase *test_case, guint part);
} SolventTestSuite;

/* The test case at @index for the seed of @setup, or NULL. */
static inline SolventTestCase *
solvent_test_suite_make (const SolventTestSuite *self, const SolventTestSetup *setup, guint index)
{
  SolventRandom random = { setup->seed };

  random.state = solvent_random_next (&random) + index;
  return self->make_test_case (setup, index, &random);
}

/* Whether @value is meant as an answer, and not as a way to say that there is none. */
static inline gboolean
solvent_test_suite_is_number (const SolventTestSuite *self, gint64 value)
{
  return value >= self->least && value <= self->most;
}
