/* The questions that the user can ask about a map: a route to check, or a number to explain. */
#pragma once

#include "core/crucible/diagnosis/check.h"
#include "core/diagnosis/question.h"

typedef enum
{
  CRUCIBLE_QUESTION_CHECK,   /* the reply has one finding, whose detail is a CrucibleCheck */
  CRUCIBLE_QUESTION_EXPLAIN, /* it has one for each set of limits, as in explanation.h */
  CRUCIBLE_QUESTION_TOPICS,
} CrucibleQuestionTopic;

typedef struct
{
  CrucibleMap *map;
  CrucibleTrip trip;
  CruciblePointAxes axes; /* of a route's list, where the user chose them */
} CrucibleQuestionSubject;

/* Copies @subject. */
SolventQuestion *crucible_question_new (CrucibleQuestionTopic topic,
                                        const char *text,
                                        const CrucibleQuestionSubject *subject);

/* NULL unless @reply, which may be NULL, has checked a route. */
const CrucibleCheck *crucible_question_get_check (const SolventQuestion *reply);
