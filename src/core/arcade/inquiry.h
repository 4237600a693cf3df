/* Something that the user asks about their solver, and the reply: a number to explain, or a log to
 * replay. Shared by reference, and never changed. */
#pragma once

#include "core/arcade/replay.h"

typedef enum
{
  ARCADE_INQUIRY_ANSWER, /* to whichever part it fits better */
  ARCADE_INQUIRY_ANSWER_1,
  ARCADE_INQUIRY_ANSWER_2,
  ARCADE_INQUIRY_LOG,
  ARCADE_INQUIRY_LOG_FILE, /* the text is its URI */
} ArcadeInquiryTopic;

static inline gboolean
arcade_inquiry_is_number (ArcadeInquiryTopic topic)
{
  return topic <= ARCADE_INQUIRY_ANSWER_2;
}

typedef enum
{
  ARCADE_INQUIRY_ASKED, /* it has no reply yet */
  ARCADE_INQUIRY_RIGHT,
  ARCADE_INQUIRY_FOUND,  /* a likely cause, or a difference */
  ARCADE_INQUIRY_UNSURE, /* at most leads */
  ARCADE_INQUIRY_FAILED,
} ArcadeInquiryOutcome;

typedef struct
{
  ArcadeInquiryTopic topic;
  IntcodeProgram *program;
  char *text; /* the question, or in a reply the verdict */

  ArcadeInquiryOutcome outcome;
  GPtrArray *causes;    /* of translated strings */
  ArcadeReplay *replay; /* or NULL */
} ArcadeInquiry;

ArcadeInquiry *
arcade_inquiry_new (ArcadeInquiryTopic topic, IntcodeProgram *program, const char *text);
ArcadeInquiry *arcade_inquiry_ref (ArcadeInquiry *self);
void arcade_inquiry_unref (ArcadeInquiry *self);

/* Both return a reply to @self. Answering may be slow; where it fails, the second tells why. */
ArcadeInquiry *
arcade_inquiry_answer (const ArcadeInquiry *self, SolventBudget *budget, GError **error);
ArcadeInquiry *arcade_inquiry_fail (const ArcadeInquiry *self, const char *why);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ArcadeInquiry, arcade_inquiry_unref)
