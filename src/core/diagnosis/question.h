/* Something that the user asks about their work, such as a number to explain or a route to check.
 * A reply is the same question with its findings. Both are shared by reference and never change,
 * so a job can answer one while the page goes on. */
#pragma once

#include "core/base/budget.h"
#include "core/diagnosis/finding.h"

typedef struct _SolventQuestion SolventQuestion;

/* Adds at least one SolventFinding to @findings, or fails. It may be slow. */
typedef gboolean SolventQuestionFunc (const SolventQuestion *question,
                                      GPtrArray *findings,
                                      SolventBudget *budget,
                                      GError **error);

struct _SolventQuestion
{
  SolventQuestionFunc *answer;
  guint topic;      /* one of its puzzle's */
  char *text;       /* as the user gave it */
  gpointer subject; /* what it is about, such as the map */
  GDestroyNotify free_subject;

  /* Only a reply has these. */
  SolventQuestion *asked; /* which owns the text and the subject */
  GPtrArray *findings;    /* of SolventFinding; never empty */
};

/* Takes @subject. */
SolventQuestion *solvent_question_new (SolventQuestionFunc *answer,
                                       guint topic,
                                       const char *text,
                                       gpointer subject,
                                       GDestroyNotify free_subject);
SolventQuestion *solvent_question_ref (const SolventQuestion *self);
void solvent_question_unref (SolventQuestion *self);

/* Returns the reply. Fails where the text makes no sense, or @budget says so. */
SolventQuestion *
solvent_question_answer (const SolventQuestion *self, SolventBudget *budget, GError **error);
/* Returns a reply that only says @why there is no verdict. */
SolventQuestion *solvent_question_fail (const SolventQuestion *self, const char *why);

/* For a SolventQuestionFunc: reads the text as a number from @least up. */
gboolean solvent_question_read_number (const SolventQuestion *self,
                                       gint64 least,
                                       gint64 *number,
                                       GError **error);

/* The first finding of a reply. NULL where @self is NULL, or is not answered yet. */
const SolventFinding *solvent_question_get_finding (const SolventQuestion *self);
/* The cause at @index, counting through all the findings, or NULL. Sets @finding to the one that
 * has it, unless that is NULL. @self may be NULL. */
const SolventCause *
solvent_question_get_cause (const SolventQuestion *self, int index, const SolventFinding **finding);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventQuestion, solvent_question_unref)
