/* Names each number in one printout by where it stands, such as "the last after the word ‘loss’" or
 * "the second of all", so that it can be found again in the next. */
#pragma once

#include "core/diagnosis/test-suite.h"

/* The number at a place. The arrays have an entry for each part. */
typedef struct
{
  guint index; /* among the numbers of its text */
  gint64 value;
  char word[16];                                    /* before it */
  double points[SOLVENT_TEST_CASE_PARTS];           /* how much it looks like the answer */
  gboolean is_labelled[SOLVENT_TEST_CASE_PARTS];    /* "Part 1" stands right before it */
  gboolean is_named[SOLVENT_TEST_CASE_PARTS];       /* that does, or a word such as "score" */
  gboolean has_right_peer[SOLVENT_TEST_CASE_PARTS]; /* one that is printed alike is right */
} SolventPlacesSpot;

typedef struct
{
  GHashTable *spots;                       /* of SolventPlacesSpot, by the name of a place */
  guint count;                             /* of the numbers */
  gboolean holds[SOLVENT_TEST_CASE_PARTS]; /* the right answer is among them */
} SolventPlaces;

void solvent_places_init (SolventPlaces *self,
                          const SolventTestSuite *suite,
                          const SolventTestCase *test_case,
                          const char *text);
void solvent_places_clear (SolventPlaces *self);
