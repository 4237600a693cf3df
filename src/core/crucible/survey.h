/* Everything that the app shows of a map: one trip's route, both parts' routes, and the least loss
 * to every cell. It is filled in that order, and keeps what an edit leaves true. */
#pragma once

#include "core/crucible/search/costs.h"

typedef struct
{
  CrucibleTrip trip;
  gboolean solved;
  CrucibleRoute *route; /* NULL where there is none, or until it is solved */
} CrucibleAnswer;

typedef struct
{
  CrucibleMap *map;
  CrucibleAnswer answers[1 + CRUCIBLE_PARTS]; /* the trip asked for, then each part by its number */
  CrucibleCosts *costs;                       /* NULL until it is known */
  guint32 highest_cost;
} CrucibleSurvey;

/* Starts from whatever in @earlier, which may be NULL, still holds. */
CrucibleSurvey *
crucible_survey_new (CrucibleMap *map, const CrucibleTrip *trip, const CrucibleSurvey *earlier);
CrucibleSurvey *crucible_survey_copy (const CrucibleSurvey *self);
void crucible_survey_free (CrucibleSurvey *self);

/* Returns a copy with nothing missing, and offers @budget one after each answer. */
CrucibleSurvey *
crucible_survey_complete (const CrucibleSurvey *self, SolventBudget *budget, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CrucibleSurvey, crucible_survey_free)
