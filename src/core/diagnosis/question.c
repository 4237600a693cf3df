#include "core/diagnosis/question.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

SolventQuestion *
solvent_question_new (SolventQuestionFunc *answer,
                      guint topic,
                      const char *text,
                      gpointer subject,
                      GDestroyNotify free_subject)
{
  SolventQuestion self = { answer, topic, g_strdup (text), subject, free_subject };

  return g_atomic_rc_box_dup (sizeof self, &self);
}

SolventQuestion *
solvent_question_ref (const SolventQuestion *self)
{
  return g_atomic_rc_box_acquire ((SolventQuestion *) self);
}

static void
question_clear (gpointer data)
{
  SolventQuestion *self = data;

  if (self->asked != NULL)
    {
      g_ptr_array_unref (self->findings);
      solvent_question_unref (self->asked);
      return;
    }
  g_free (self->text);
  self->free_subject (self->subject);
}

void
solvent_question_unref (SolventQuestion *self)
{
  g_atomic_rc_box_release_full (self, question_clear);
}

static SolventQuestion *
new_reply (const SolventQuestion *self)
{
  SolventQuestion reply = *self;

  reply.asked = solvent_question_ref (self);
  reply.findings = g_ptr_array_new_with_free_func ((GDestroyNotify) solvent_finding_free);
  return g_atomic_rc_box_dup (sizeof reply, &reply);
}

SolventQuestion *
solvent_question_answer (const SolventQuestion *self, SolventBudget *budget, GError **error)
{
  g_autoptr (SolventQuestion) reply = new_reply (self);

  return self->answer (self, reply->findings, budget, error) ? g_steal_pointer (&reply) : NULL;
}

SolventQuestion *
solvent_question_fail (const SolventQuestion *self, const char *why)
{
  SolventQuestion *reply = new_reply (self);

  g_ptr_array_add (reply->findings,
                   solvent_finding_new (SOLVENT_VERDICT_UNKNOWN, "unknown", g_strdup (why)));
  return reply;
}

gboolean
solvent_question_read_number (const SolventQuestion *self,
                              gint64 least,
                              gint64 *number,
                              GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (self->text));

  return g_ascii_string_to_signed (text, 10, least, G_MAXINT64, number, NULL) ||
         solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                            _ ("An answer is a whole number, such as 101"));
}

const SolventFinding *
solvent_question_get_finding (const SolventQuestion *self)
{
  return self != NULL && self->findings != NULL ? self->findings->pdata[0] : NULL;
}

const SolventCause *
solvent_question_get_cause (const SolventQuestion *self, int index, const SolventFinding **finding)
{
  if (index < 0 || solvent_question_get_finding (self) == NULL)
    return NULL;
  for (guint i = 0; i < self->findings->len; i++)
    {
      const SolventFinding *each = self->findings->pdata[i];

      if (index < (int) each->causes->len)
        {
          if (finding != NULL)
            *finding = each;
          return each->causes->pdata[index];
        }
      index -= (int) each->causes->len;
    }
  return NULL;
}
