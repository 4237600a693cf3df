/* One small input for the user's solver, with the right answers. Shared by reference. */
#pragma once

#include <glib.h>

#define SOLVENT_TEST_CASE_PARTS 2
/* Both stand in place of an answer: the solver gave none, or it was not asked for one. */
#define SOLVENT_TEST_CASE_NO_ANSWER G_MININT64
#define SOLVENT_TEST_CASE_UNASKED (G_MININT64 + 1)

typedef enum
{
  SOLVENT_TEST_CASE_PLAIN,
  /* The next two are run only on a solver that has passed all the plain ones. */
  SOLVENT_TEST_CASE_EXTREME,  /* a large input, or large numbers */
  SOLVENT_TEST_CASE_ADVISORY, /* unlike any real input, so a wrong answer earns only a warning */
} SolventTestCaseRank;

typedef struct
{
  char *text; /* ends in a newline */
  gint64 expected[SOLVENT_TEST_CASE_PARTS];
  gint64 value; /* the program's one input, where the test suite takes one */
  SolventTestCaseRank rank;

  gpointer content; /* the text, as its puzzle holds it */
  GDestroyNotify free_content;
} SolventTestCase;

/* Takes @text and @content. Fill in the rest before sharing it. */
SolventTestCase *solvent_test_case_new (char *text, gpointer content, GDestroyNotify free_content);
SolventTestCase *solvent_test_case_ref (SolventTestCase *self);
void solvent_test_case_unref (SolventTestCase *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventTestCase, solvent_test_case_unref)
