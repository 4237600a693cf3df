/* Finds the numbers in what a solver printed that could be answers. Labels such as "Part 1" and
 * "Day 17", times, fractions and terminal escapes are left out. */
#pragma once

#include "core/diagnosis/test-case.h"

typedef struct
{
  gint64 value;  /* SOLVENT_TEST_CASE_NO_ANSWER for a word such as "None" or "inf" */
  guint line;    /* from 0 */
  guint label;   /* the part that the text last named, from 1; or 0 */
  char word[16]; /* the last on its line before it, in lower case; "part" for a label */
} SolventPrintoutNumber;

/* Returns a GArray of SolventPrintoutNumber. @text need not be UTF-8. */
GArray *solvent_printout_scan (const char *text);

/* Returns a few pages of @length bytes of @text, however long it is: its start, its end, and from
 * between them the lines that stand out, as an answer does from a solver's debugging. */
char *solvent_printout_condense (const char *text, gsize length);
