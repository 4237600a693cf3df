/* Something that the user types about a map, and the reply: a route to check, or a number to
 * explain. One that has a reply is never changed. */
#pragma once

#include "core/crucible/diagnosis/check.h"
#include "core/crucible/diagnosis/explanation.h"

typedef enum
{
  CRUCIBLE_INQUIRY_CHECK,
  CRUCIBLE_INQUIRY_EXPLAIN,
  CRUCIBLE_INQUIRY_TOPICS,
} CrucibleInquiryTopic;

/* A line of an explanation: the verdict under one set of limits, or one of its causes. */
typedef struct
{
  char *text;
  CrucibleExplanation *explanation; /* owned by the verdict's line */
  const CrucibleCause *cause;       /* NULL for the verdict */
} CrucibleInquiryFinding;

typedef struct
{
  CrucibleInquiryTopic topic;
  CrucibleMap *map;
  CrucibleTrip trip;
  char *text;
  CruciblePointAxes axes; /* of a route's list, where the user chose them */

  /* A question has none of these, and a reply has one. */
  CrucibleCheck *check;
  GArray *findings; /* of CrucibleInquiryFinding */
  char *problem;
} CrucibleInquiry;

CrucibleInquiry *crucible_inquiry_new (CrucibleInquiryTopic topic,
                                       CrucibleMap *map,
                                       const CrucibleTrip *trip,
                                       const char *text);
void crucible_inquiry_free (CrucibleInquiry *self);

/* Returns the reply to a question. Fails where its text makes no sense, or @budget says so. */
CrucibleInquiry *
crucible_inquiry_answer (const CrucibleInquiry *self, SolventBudget *budget, GError **error);

/* NULL where there is no such line. */
const CrucibleInquiryFinding *crucible_inquiry_get_finding (const CrucibleInquiry *self, int line);
/* Whether it explains a number that is right under none of the limits. */
gboolean crucible_inquiry_rejects (const CrucibleInquiry *self);
/* The line of the first cause, or -1. */
int crucible_inquiry_find_cause (const CrucibleInquiry *self);

/* The user's own route, or that of the cause on @line. May be NULL. */
CrucibleRoute *crucible_inquiry_get_route (const CrucibleInquiry *self, int line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CrucibleInquiry, crucible_inquiry_free)
