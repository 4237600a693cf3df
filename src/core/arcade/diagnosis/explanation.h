/* Explain My Answer: finds the known mistakes that give the user's number. */
#pragma once

#include "core/base/budget.h"
#include "core/diagnosis/finding.h"
#include "core/intcode/machine/program.h"

typedef struct
{
  int part; /* that the number was taken to be for */
  gint64 expected;
} ArcadeExplanation;

/* The finding's detail is an ArcadeExplanation. A @part of 0 stands for whichever @answer fits
 * better. Fails where the part has no answer. */
SolventFinding *arcade_explanation_find (
    const IntcodeProgram *program, int part, gint64 answer, SolventBudget *budget, GError **error);
