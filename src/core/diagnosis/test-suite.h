/* What a puzzle gives Test My Solver: small inputs, the mistakes that solvers make, and a way to
 * work out what a solver with those mistakes would print. */
#pragma once

#include "core/base/random.h"
#include "core/diagnosis/finding.h"
#include "core/diagnosis/test-case.h"

/* Equal costs can be taken in any order. This many orders are tried, to stand for them all. */
#define SOLVENT_TEST_SUITE_TIE_ORDERS 6

/* A solver that might be the user's: it makes no mistake, one, or two. */
typedef struct
{
  guint count;
  struct
  {
    guint mistake;
    guint style;
  } mistakes[2];
} SolventHypothesis;

typedef struct
{
  const char *id;    /* for the command line: "crucible" */
  const char *title; /* marked with N_() */
  guint parts;
  const char *titles[SOLVENT_TEST_CASE_PARTS]; /* of the answers, marked with N_() */
  const char *cues[SOLVENT_TEST_CASE_PARTS];   /* words that may announce each: " score points " */
  gint64 least, most; /* a number outside these, such as -1, stands for "no answer" */

  /* A test case is a program with one input, and its last output is the answer. */
  gboolean takes_value;

  /* How many a solver must pass, simplest first. An index past them makes a test case too. */
  guint test_cases;
  /* How many faulty solvers can be run while the user waits for the next test case. */
  guint effort;
  SolventTestCase *(*make_test_case) (guint index, SolventRandom *random);
  /* Adds to @smaller the test cases that are one step simpler, boldest first. May be NULL. */
  void (*simplify) (const SolventTestCase *test_case, GPtrArray *smaller);

  /* NULL past the last. */
  const SolventMistake *(*get_mistake) (guint index);
  /* What @hypothesis prints for @part, which counts from 0, or SOLVENT_TEST_CASE_NO_ANSWER. */
  gint64 (*run_faulty_solver) (const SolventTestCase *test_case,
                               guint part,
                               const SolventHypothesis *hypothesis,
                               guint ties);
  /* Where to look when no mistake fits, given one wrong answer. May return NULL. */
  const SolventMistake *(*find_lead) (const SolventTestCase *test_case, guint part, gint64 got);
  /* Translated lines that help to follow @test_case by hand, or NULL. The caller frees them. */
  char *(*illustrate) (const SolventTestCase *test_case, guint part);
} SolventTestSuite;

/* What the solver did with one test case. */
typedef struct
{
  SolventTestCase *test_case;
  gint64 got[SOLVENT_TEST_CASE_PARTS];
  char *mishap; /* a translated sentence on how it crashed or was stopped, or NULL */
} SolventSolverRun;

static inline gboolean
solvent_test_suite_is_wrong (const SolventSolverRun *run, guint part)
{
  return run->got[part] != SOLVENT_TEST_CASE_UNASKED &&
         run->got[part] != run->test_case->expected[part];
}
