#include "core/crucible/diagnosis/question.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

CrucibleQuestion *
crucible_question_new (CrucibleQuestionTopic topic,
                       CrucibleMap *map,
                       const CrucibleTrip *trip,
                       const char *text)
{
  CrucibleQuestion self = { topic, crucible_map_ref (map), *trip, g_strdup (text) };

  return g_memdup2 (&self, sizeof self);
}

void
crucible_question_free (CrucibleQuestion *self)
{
  crucible_map_unref (self->map);
  g_free (self->text);
  g_clear_pointer (&self->check, crucible_check_free);
  g_clear_pointer (&self->findings, g_array_unref);
  g_free (self->problem);
  g_free (self);
}

static gboolean
check_route (CrucibleQuestion *self, SolventBudget *budget, GError **error)
{
  self->check = crucible_check (self->map, &self->trip, self->text, self->axes, budget, error);
  return self->check != NULL;
}

static void
finding_clear (gpointer data)
{
  CrucibleQuestionFinding *finding = data;

  if (finding->cause == NULL)
    crucible_explanation_free (finding->explanation);
  g_free (finding->text);
}

/* Takes @explanation. */
static void
add_findings (CrucibleQuestion *self, CrucibleExplanation *explanation)
{
  g_autofree char *name = crucible_trip_describe (&explanation->trip, self->map);
  g_autofree char *verdict = crucible_explanation_describe (explanation);
  CrucibleQuestionFinding finding = { g_strconcat (name, ": ", verdict, NULL), explanation };

  g_array_append_val (self->findings, finding);
  for (guint i = 0; i < explanation->causes->len; i++)
    {
      finding.cause = explanation->causes->pdata[i];
      finding.text = g_strdup (finding.cause->description);
      g_array_append_val (self->findings, finding);
    }
}

/* Under the limits in force, and then each part's, since the number may have been for either. */
static gboolean
explain_number (CrucibleQuestion *self, SolventBudget *budget, GError **error)
{
  g_autofree char *text = g_strdup (self->text);
  CrucibleTrip trip = self->trip;
  gint64 number;

  if (!g_ascii_string_to_signed (g_strstrip (text), 10, 0, G_MAXINT64, &number, NULL))
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("An answer is a whole number, such as 101"));

  self->findings = g_array_new (FALSE, FALSE, sizeof (CrucibleQuestionFinding));
  g_array_set_clear_func (self->findings, finding_clear);
  for (int part = 0; part <= CRUCIBLE_PARTS; part++)
    {
      CrucibleExplanation *explanation;

      if (part > 0 && part == crucible_runs_part (self->trip.runs))
        continue;
      if (part > 0)
        trip.runs = crucible_runs_for_part (part);
      explanation = crucible_explanation_new (self->map, &trip, number, budget, error);
      if (explanation == NULL)
        return FALSE;
      add_findings (self, explanation);
    }
  return TRUE;
}

CrucibleQuestion *
crucible_question_answer (const CrucibleQuestion *self, SolventBudget *budget, GError **error)
{
  g_autoptr (CrucibleQuestion) reply =
      crucible_question_new (self->topic, self->map, &self->trip, self->text);
  reply->axes = self->axes;
  return (self->topic == CRUCIBLE_QUESTION_CHECK ? check_route : explain_number) (reply, budget,
                                                                                  error)
             ? g_steal_pointer (&reply)
             : NULL;
}

const CrucibleQuestionFinding *
crucible_question_get_finding (const CrucibleQuestion *self, int line)
{
  if (self->findings == NULL || line < 0 || line >= (int) self->findings->len)
    return NULL;
  return &g_array_index (self->findings, CrucibleQuestionFinding, line);
}

gboolean
crucible_question_rejects (const CrucibleQuestion *self)
{
  const CrucibleQuestionFinding *finding;

  for (int line = 0; (finding = crucible_question_get_finding (self, line)) != NULL; line++)
    if (crucible_explanation_is_right (finding->explanation))
      return FALSE;
  return self->findings != NULL;
}

int
crucible_question_find_cause (const CrucibleQuestion *self)
{
  const CrucibleQuestionFinding *finding;

  for (int line = 0; (finding = crucible_question_get_finding (self, line)) != NULL; line++)
    if (finding->cause != NULL)
      return line;
  return -1;
}

CrucibleRoute *
crucible_question_get_route (const CrucibleQuestion *self, int line)
{
  const CrucibleQuestionFinding *finding = crucible_question_get_finding (self, line);

  if (self->check != NULL)
    return self->check->route;
  return finding != NULL && finding->cause != NULL ? finding->cause->route : NULL;
}
