#include "core/crucible/diagnosis/question.h"

#include "core/crucible/diagnosis/explanation.h"

static gboolean
check_route (const SolventQuestion *self,
             GPtrArray *findings,
             SolventBudget *budget,
             GError **error)
{
  const CrucibleQuestionSubject *subject = self->subject;
  CrucibleCheck *check =
      crucible_check (subject->map, &subject->trip, self->text, subject->axes, budget, error);
  SolventFinding *finding;

  if (check == NULL)
    return FALSE;
  finding = solvent_finding_new (
      check->verdict == CRUCIBLE_VERDICT_BEST ? SOLVENT_VERDICT_RIGHT : SOLVENT_VERDICT_EXPLAINED,
      crucible_check_get_id (check), crucible_check_describe (check));
  finding->detail = check;
  finding->free_detail = (GDestroyNotify) crucible_check_free;
  g_ptr_array_add (findings, finding);
  return TRUE;
}

/* Under the limits in force and each part's, with the likeliest first. */
static gboolean
explain_number (const SolventQuestion *self,
                GPtrArray *findings,
                SolventBudget *budget,
                GError **error)
{
  const CrucibleQuestionSubject *subject = self->subject;
  CrucibleTrip trips[] = { subject->trip, subject->trip, subject->trip };
  SolventFinding *found[G_N_ELEMENTS (trips)] = { NULL };
  int count = 1, likeliest;
  gint64 number;

  if (!solvent_question_read_number (self, 0, &number, error))
    return FALSE;
  for (int part = 1; part <= CRUCIBLE_PARTS; part++)
    if (part != crucible_runs_part (subject->trip.runs))
      trips[count++].runs = crucible_runs_for_part (part);
  likeliest =
      crucible_explanation_find_all (subject->map, trips, count, number, found, budget, error);
  for (int i = 0; i < count && found[i] != NULL; i++)
    g_ptr_array_insert (findings, i == likeliest ? 0 : -1, found[i]);
  return likeliest >= 0;
}

static void
subject_free (gpointer subject)
{
  crucible_map_unref (((CrucibleQuestionSubject *) subject)->map);
  g_free (subject);
}

SolventQuestion *
crucible_question_new (CrucibleQuestionTopic topic,
                       const char *text,
                       const CrucibleQuestionSubject *subject)
{
  crucible_map_ref (subject->map);
  return solvent_question_new (topic == CRUCIBLE_QUESTION_CHECK ? check_route : explain_number,
                               topic, text, g_memdup2 (subject, sizeof *subject), subject_free);
}

const CrucibleCheck *
crucible_question_get_check (const SolventQuestion *reply)
{
  return reply != NULL && reply->topic == CRUCIBLE_QUESTION_CHECK
             ? solvent_question_get_finding (reply)->detail
             : NULL;
}
