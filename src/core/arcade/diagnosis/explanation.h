/* Explain My Answer: finds the classic mistakes that give a rejected number. */
#pragma once

#include "core/base/budget.h"
#include "core/intcode/machine/program.h"

typedef struct
{
  const char *id;    /* for programs: "scores-summed" */
  char *description; /* translated: "Adding up every score that is shown" */
} ArcadeExplanationCause;

typedef struct
{
  int part;
  gint64 answer;
  gint64 expected;
  GArray *causes; /* of ArcadeExplanationCause; empty for the right answer */
  /* Whether the causes are more than leads: each gives just this number, which few others would. */
  gboolean likely;
} ArcadeExplanation;

/* A @part of 0 stands for whichever @answer fits better. Fails where the part has no answer. */
ArcadeExplanation *arcade_explanation_new (
    const IntcodeProgram *program, int part, gint64 answer, SolventBudget *budget, GError **error);
void arcade_explanation_free (ArcadeExplanation *self);

/* For programs: "right", "too-high" or "too-low". */
const char *arcade_explanation_get_id (const ArcadeExplanation *self);
/* Translated sentences that lead up to the list of causes. The caller frees them. */
char *arcade_explanation_describe (const ArcadeExplanation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ArcadeExplanation, arcade_explanation_free)
