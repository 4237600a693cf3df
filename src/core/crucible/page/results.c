#include "core/crucible/page/results.h"

void
crucible_results_clear (CrucibleResults *self)
{
  g_clear_pointer (&self->map, crucible_map_unref);
  g_clear_pointer (&self->solutions, crucible_solutions_free);
  g_clear_pointer (&self->failure, g_free);
  for (int topic = 0; topic < CRUCIBLE_QUESTION_TOPICS; topic++)
    {
      g_clear_pointer (&self->questions[topic], g_free);
      g_clear_pointer (&self->replies[topic], solvent_question_unref);
    }
}

gboolean
crucible_results_are_for (const CrucibleResults *self,
                          const CrucibleMap *map,
                          const CrucibleTrip *trip)
{
  return map == self->map && crucible_trip_equal (trip, &self->trip);
}

gboolean
crucible_results_set_trip (CrucibleResults *self, CrucibleMap *map, CrucibleTrip trip)
{
  if (crucible_results_are_for (self, map, &trip))
    return FALSE;
  crucible_map_ref (map);
  g_clear_pointer (&self->map, crucible_map_unref);
  g_clear_pointer (&self->failure, g_free);
  self->map = map;
  self->trip = trip;
  if (self->solutions == NULL)
    self->solutions = crucible_results_dup_solutions (self);
  return TRUE;
}

CrucibleSolutions *
crucible_results_dup_solutions (const CrucibleResults *self)
{
  return crucible_solutions_new (self->map, &self->trip, self->solutions);
}

gboolean
crucible_results_solutions_hold (const CrucibleResults *self, const CrucibleSolutions *solutions)
{
  return crucible_results_are_for (self, solutions->map, &solutions->answers[0].trip);
}

gboolean
crucible_results_take_solutions (CrucibleResults *self, CrucibleSolutions *solutions)
{
  gboolean holds = crucible_results_solutions_hold (self, solutions);

  crucible_solutions_free (holds ? self->solutions : solutions);
  if (holds)
    self->solutions = solutions;
  return holds;
}

gboolean
crucible_results_ask (CrucibleResults *self, CrucibleQuestionTopic topic, const char *text)
{
  const char *question = text[strspn (text, " \t\r\n")] != '\0' ? text : NULL;

  if (g_strcmp0 (question, self->questions[topic]) == 0)
    return FALSE;
  g_free (self->questions[topic]);
  self->questions[topic] = g_strdup (question);
  if (topic == CRUCIBLE_QUESTION_CHECK)
    self->axes = CRUCIBLE_POINT_ANY_AXES;
  return TRUE;
}

static gboolean
reply_holds (const CrucibleResults *self, const SolventQuestion *reply)
{
  const CrucibleQuestionSubject *subject = reply != NULL ? reply->subject : NULL;

  return reply != NULL && crucible_results_are_for (self, subject->map, &subject->trip) &&
         g_strcmp0 (reply->text, self->questions[reply->topic]) == 0 &&
         (reply->topic != CRUCIBLE_QUESTION_CHECK || subject->axes == self->axes);
}

gboolean
crucible_results_swap_axes (CrucibleResults *self)
{
  const SolventQuestion *reply = self->replies[CRUCIBLE_QUESTION_CHECK];
  const CrucibleCheck *check = crucible_question_get_check (reply);

  if (!reply_holds (self, reply) || check == NULL || check->other_axes == CRUCIBLE_POINT_ANY_AXES)
    return FALSE;
  self->axes = check->other_axes;
  return TRUE;
}

SolventQuestion *
crucible_results_dup_question (const CrucibleResults *self, CrucibleQuestionTopic topic)
{
  CrucibleQuestionSubject subject = { self->map, self->trip, self->axes };

  if (self->questions[topic] == NULL || reply_holds (self, self->replies[topic]))
    return NULL;
  return crucible_question_new (topic, self->questions[topic], &subject);
}

gboolean
crucible_results_take_reply (CrucibleResults *self, SolventQuestion *reply)
{
  if (!reply_holds (self, reply))
    {
      solvent_question_unref (reply);
      return FALSE;
    }
  g_clear_pointer (&self->replies[reply->topic], solvent_question_unref);
  self->replies[reply->topic] = reply;
  return TRUE;
}

gboolean
crucible_results_drop_stale_reply (CrucibleResults *self, CrucibleQuestionTopic topic)
{
  if (self->replies[topic] == NULL || reply_holds (self, self->replies[topic]))
    return FALSE;
  g_clear_pointer (&self->replies[topic], solvent_question_unref);
  return TRUE;
}
