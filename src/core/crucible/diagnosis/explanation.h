/* Explain My Answer: solves again under each classic mistake, to find those that give a number. */
#pragma once

#include "core/base/budget.h"
#include "core/crucible/route.h"

typedef struct
{
  const char *id;       /* for programs: "reversal" */
  char *description;    /* translated: "Letting the crucible reverse" */
  CrucibleRoute *route; /* that the mistake allows; its heat_loss is counted rightly */
} CrucibleCause;

typedef struct
{
  CrucibleTrip trip;
  gint64 answer;
  CrucibleRoute *best; /* NULL where the trip has no route */
  GPtrArray *causes;   /* of CrucibleCause; empty for the right answer */
} CrucibleExplanation;

CrucibleExplanation *crucible_explanation_new (CrucibleMap *map,
                                               const CrucibleTrip *trip,
                                               gint64 answer,
                                               SolventBudget *budget,
                                               GError **error);
void crucible_explanation_free (CrucibleExplanation *self);

/* For programs: "right", "too-high", "too-low" or "no-route". */
const char *crucible_explanation_get_id (const CrucibleExplanation *self);
/* Translated sentences that lead up to the list of causes. The caller frees them. */
char *crucible_explanation_describe (const CrucibleExplanation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CrucibleExplanation, crucible_explanation_free)
