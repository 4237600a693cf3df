/* The questions that the user can ask about their solver: a number to explain, or a log to replay.
 */
#pragma once

#include "core/arcade/diagnosis/replay.h"
#include "core/diagnosis/question.h"

typedef enum
{
  ARCADE_QUESTION_ANSWER, /* to whichever part it fits better */
  ARCADE_QUESTION_ANSWER_1,
  ARCADE_QUESTION_ANSWER_2,
  ARCADE_QUESTION_LOG,
  ARCADE_QUESTION_LOG_FILE, /* the text is its URI */
} ArcadeQuestionTopic;

static inline gboolean
arcade_question_is_number (ArcadeQuestionTopic topic)
{
  return topic <= ARCADE_QUESTION_ANSWER_2;
}

/* Its subject is @program. The reply has one finding. */
SolventQuestion *
arcade_question_new (ArcadeQuestionTopic topic, const char *text, IntcodeProgram *program);

/* NULL unless @self, which may be NULL, is a reply that has replayed a log. */
const ArcadeReplay *arcade_question_get_replay (const SolventQuestion *self);
