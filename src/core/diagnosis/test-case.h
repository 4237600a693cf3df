/* One input for the user's solver, with the right answers. Shared by reference. */
#pragma once

#include "core/diagnosis/finding.h"

#define SOLVENT_TEST_CASE_PARTS 2
#define SOLVENT_TEST_CASE_BOTH_PARTS 3U
/* Both stand in place of an answer: the solver gave none, or it was not asked for one. */
#define SOLVENT_TEST_CASE_NO_ANSWER G_MININT64
#define SOLVENT_TEST_CASE_UNASKED (G_MININT64 + 1)

/* The most mistakes that a solver is ever supposed to make at once. */
#define SOLVENT_TEST_CASE_MOST_MISTAKES 3

typedef enum
{
  SOLVENT_TEST_CASE_PLAIN,
  SOLVENT_TEST_CASE_OWN, /* the user's own puzzle input */
  /* The rest are run only on a solver that has passed all the plain ones. */
  SOLVENT_TEST_CASE_LARGE,    /* a right solver may be too slow for it */
  SOLVENT_TEST_CASE_ADVISORY, /* unlike any real input, so a wrong answer earns only a warning */
} SolventTestCaseRank;

typedef struct
{
  char *text;     /* ends in a newline */
  char *abridged; /* translated lines to show in place of a text that is mostly filler, or NULL */
  gint64 expected[SOLVENT_TEST_CASE_PARTS];

  /* Where the test suite takes a value: the number that the program reads in each part, and any
   * that it reads after that; otherwise 0. */
  gint64 values[SOLVENT_TEST_CASE_PARTS];
  gint64 second_value;

  SolventTestCaseRank rank;
  const SolventMistake *warning; /* what an advisory one warns of */
  gboolean is_unusual;      /* it brings out bugs of its own, as a map that is not square does */
  gboolean may_lack_answer; /* a solver that is right on its own input may crash on it */
  guint most_mistakes;      /* how many at once there is time to try on it; 0 for none */

  gpointer content; /* the text, as its puzzle holds it */
  GDestroyNotify free_content;
} SolventTestCase;

/* Takes @text and @content. It asks for no part yet: fill in the rest before sharing it. */
SolventTestCase *solvent_test_case_new (char *text, gpointer content, GDestroyNotify free_content);
SolventTestCase *solvent_test_case_ref (SolventTestCase *self);
void solvent_test_case_unref (SolventTestCase *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventTestCase, solvent_test_case_unref)
