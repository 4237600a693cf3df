/* The solutions and replies that the jobs have found, and which of them still fit the map. Only
 * state.c uses it. */
#pragma once

#include "core/crucible/diagnosis/question.h"
#include "core/crucible/page/solutions.h"

typedef struct
{
  /* What is being asked now. */
  CrucibleMap *map;
  CrucibleTrip trip;
  char *questions[CRUCIBLE_QUESTION_TOPICS]; /* NULL for none */
  CruciblePointAxes axes;                    /* chosen for the route that is being asked about */

  /* These may be for what was asked before. */
  CrucibleSolutions *solutions;
  SolventQuestion *replies[CRUCIBLE_QUESTION_TOPICS]; /* NULL for none */
  char *failure;                                      /* why solving stopped short, or NULL */
} CrucibleResults;

/* Leaves @self all zero, which is how it starts. */
void crucible_results_clear (CrucibleResults *self);

/* Each function that changes @self returns whether it did. Those named "take" own their argument,
 * and free it where it is for an earlier map, trip or text. */

gboolean crucible_results_set_trip (CrucibleResults *self, CrucibleMap *map, CrucibleTrip trip);
/* Whether that is what is being asked now. */
gboolean crucible_results_are_for (const CrucibleResults *self,
                                   const CrucibleMap *map,
                                   const CrucibleTrip *trip);

gboolean crucible_results_solutions_hold (const CrucibleResults *self,
                                          const CrucibleSolutions *solutions);
/* The solutions that still hold. The caller frees them. */
CrucibleSolutions *crucible_results_dup_solutions (const CrucibleResults *self);
gboolean crucible_results_take_solutions (CrucibleResults *self, CrucibleSolutions *solutions);

gboolean
crucible_results_ask (CrucibleResults *self, CrucibleQuestionTopic topic, const char *text);
gboolean crucible_results_swap_axes (CrucibleResults *self);
/* NULL unless there is one that awaits a reply. The caller frees it. */
SolventQuestion *crucible_results_dup_question (const CrucibleResults *self,
                                                CrucibleQuestionTopic topic);
gboolean crucible_results_take_reply (CrucibleResults *self, SolventQuestion *reply);
gboolean crucible_results_drop_stale_reply (CrucibleResults *self, CrucibleQuestionTopic topic);
