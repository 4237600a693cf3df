/* Something that the user asks about their solver, and the reply: a number to explain, or a log to
 * replay. Shared by reference, and never changed. */
#pragma once

#include "core/arcade/diagnosis/replay.h"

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

typedef enum
{
  ARCADE_QUESTION_ASKED, /* it has no reply yet */
  ARCADE_QUESTION_RIGHT,
  ARCADE_QUESTION_FOUND,  /* a likely cause, or a difference */
  ARCADE_QUESTION_UNSURE, /* at most leads */
  ARCADE_QUESTION_FAILED,
} ArcadeQuestionOutcome;

typedef struct
{
  ArcadeQuestionTopic topic;
  IntcodeProgram *program;
  char *text; /* the question, or in a reply the verdict */

  ArcadeQuestionOutcome outcome;
  GPtrArray *causes;    /* of translated strings */
  ArcadeReplay *replay; /* or NULL */
} ArcadeQuestion;

ArcadeQuestion *
arcade_question_new (ArcadeQuestionTopic topic, IntcodeProgram *program, const char *text);
ArcadeQuestion *arcade_question_ref (ArcadeQuestion *self);
void arcade_question_unref (ArcadeQuestion *self);

/* Both return a reply to @self. Answering may be slow; where it fails, the second tells why. */
ArcadeQuestion *
arcade_question_answer (const ArcadeQuestion *self, SolventBudget *budget, GError **error);
ArcadeQuestion *arcade_question_fail (const ArcadeQuestion *self, const char *why);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ArcadeQuestion, arcade_question_unref)
