/* Explain My Answer: solves again under each classic mistake, to find those that give a number. */
#pragma once

#include "core/base/budget.h"
#include "core/crucible/rules/route.h"

typedef enum
{
  CRUCIBLE_EVIDENCE_EXACT, /* it gives the number, however ties are broken */
  CRUCIBLE_EVIDENCE_TIES,  /* it does under some orders of ties */
  CRUCIBLE_EVIDENCE_NEAR,  /* it gives numbers round it, so another order of ties might */
} CrucibleEvidence;

typedef struct
{
  const char *id;       /* for programs: "reversal" */
  char *description;    /* translated: "Letting the crucible reverse" */
  CrucibleRoute *route; /* that the mistake allows; its heat_loss is counted rightly */
  CrucibleEvidence evidence;
  char *caveat; /* a translated sentence on how far that goes; NULL where it is exact */
} CrucibleCause;

typedef struct
{
  CrucibleTrip trip;
  gint64 answer;
  CrucibleRoute *best; /* NULL where the trip has no route */
  GPtrArray *causes;   /* of CrucibleCause, firmest first; empty for the right answer */
} CrucibleExplanation;

CrucibleExplanation *crucible_explanation_new (CrucibleMap *map,
                                               const CrucibleTrip *trip,
                                               gint64 answer,
                                               SolventBudget *budget,
                                               GError **error);
void crucible_explanation_free (CrucibleExplanation *self);

gboolean crucible_explanation_is_right (const CrucibleExplanation *self);
/* For programs: "right", "too-high", "too-low" or "no-route". */
const char *crucible_explanation_get_id (const CrucibleExplanation *self);
/* Translated sentences that lead up to the list of causes. The caller frees them. */
char *crucible_explanation_describe (const CrucibleExplanation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CrucibleExplanation, crucible_explanation_free)
