/* Something that the user types about a map, and the reply: a route to check, or a number to
 * explain. One that has a reply is never changed. */
#pragma once

#include "core/crucible/diagnosis/check.h"
#include "core/crucible/diagnosis/explanation.h"

typedef enum
{
  CRUCIBLE_QUESTION_CHECK,
  CRUCIBLE_QUESTION_EXPLAIN,
  CRUCIBLE_QUESTION_TOPICS,
} CrucibleQuestionTopic;

/* A line of an explanation: the verdict under one set of limits, or one of its causes. */
typedef struct
{
  char *text;
  CrucibleExplanation *explanation; /* owned by the verdict's line */
  const CrucibleCause *cause;       /* NULL for the verdict */
} CrucibleQuestionFinding;

typedef struct
{
  CrucibleQuestionTopic topic;
  CrucibleMap *map;
  CrucibleTrip trip;
  char *text;
  CruciblePointAxes axes; /* of a route's list, where the user chose them */

  /* A question has none of these, and a reply has one. */
  CrucibleCheck *check;
  GArray *findings; /* of CrucibleQuestionFinding */
  char *problem;
} CrucibleQuestion;

CrucibleQuestion *crucible_question_new (CrucibleQuestionTopic topic,
                                         CrucibleMap *map,
                                         const CrucibleTrip *trip,
                                         const char *text);
void crucible_question_free (CrucibleQuestion *self);

/* Returns the reply to a question. Fails where its text makes no sense, or @budget says so. */
CrucibleQuestion *
crucible_question_answer (const CrucibleQuestion *self, SolventBudget *budget, GError **error);

/* NULL where there is no such line. */
const CrucibleQuestionFinding *crucible_question_get_finding (const CrucibleQuestion *self,
                                                              int line);
/* Whether it explains a number that is right under none of the limits. */
gboolean crucible_question_rejects (const CrucibleQuestion *self);
/* The line of the first cause, or -1. */
int crucible_question_find_cause (const CrucibleQuestion *self);

/* The user's own route, or that of the cause on @line. May be NULL. */
CrucibleRoute *crucible_question_get_route (const CrucibleQuestion *self, int line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CrucibleQuestion, crucible_question_free)
