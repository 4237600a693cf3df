#include "ui/crucible/model.h"

#include "ui/widgets/settings.h"

#include <glib/gi18n.h>

struct _CrucibleModel
{
  SolventModel parent_instance;
};

G_DEFINE_FINAL_TYPE (CrucibleModel, crucible_model, SOLVENT_TYPE_MODEL)

static SolventJob *
question_job (SolventModel *self, CrucibleQuestionTopic topic)
{
  return solvent_model_get_job (self, topic == CRUCIBLE_QUESTION_CHECK ? CRUCIBLE_JOB_CHECK
                                                                       : CRUCIBLE_JOB_EXPLAIN);
}

static const char *
describe_error (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ? _ ("Cancelled")
                                                                   : error->message;
}

static gpointer
run_solutions (gconstpointer solutions, SolventBudget *budget, GError **error)
{
  return crucible_solutions_complete (solutions, budget, error);
}

static void
on_solutions_grown (gpointer model, gpointer solutions)
{
  solvent_model_announce (
      model, crucible_state_take_solutions (solvent_model_get_state (model), solutions));
}

static void
on_solved (gpointer model, gpointer solutions, const GError *error)
{
  if (solutions != NULL)
    on_solutions_grown (model, solutions);
  else
    solvent_model_announce (model, crucible_state_fail_solutions (solvent_model_get_state (model),
                                                                  describe_error (error)));
}

static gpointer
run_question (gconstpointer question, SolventBudget *budget, GError **error)
{
  return solvent_question_answer (question, budget, error);
}

static void
on_replied (gpointer model, gpointer reply, const GError *error)
{
  solvent_model_announce (
      model, reply != NULL ? crucible_state_take_reply (solvent_model_get_state (model), reply)
                           : crucible_state_fail_question (solvent_model_get_state (model),
                                                           describe_error (error)));
}

static void
on_progress (SolventModel *self)
{
  CrucibleState *state = solvent_model_get_state (self);
  SolventChanges changes = SOLVENT_UNCHANGED;

  if (solvent_job_is_slow (solvent_model_get_job (self, CRUCIBLE_JOB_SOLVE)))
    changes |= crucible_state_drop_stale_solutions (state);
  for (int topic = 0; topic < CRUCIBLE_QUESTION_TOPICS; topic++)
    if (solvent_job_is_slow (question_job (self, topic)))
      changes |= crucible_state_drop_stale_reply (state, topic);
  solvent_model_announce (self, changes);
}

static CrucibleRuns
read_preference (void)
{
  CrucibleRuns runs;

  solvent_settings_get_runs (&runs.min, &runs.max);
  return runs;
}

static void
on_settings_changed (SolventModel *self)
{
  CrucibleState *state = solvent_model_get_state (self);
  CrucibleRuns runs = read_preference ();

  if (!crucible_runs_equal (runs, crucible_state_get_preference (state)))
    solvent_model_announce (self, crucible_state_choose_runs (state, runs));
}

static void
follow_questions (SolventModel *self)
{
  SolventQuestion *question = crucible_state_dup_question (solvent_model_get_state (self));

  for (guint topic = 0; topic < CRUCIBLE_QUESTION_TOPICS; topic++)
    if (question == NULL || question->topic != topic)
      solvent_job_abandon (question_job (self, topic));
  if (question != NULL)
    solvent_job_start (question_job (self, question->topic), question);
}

static void
follow (SolventModel *self, SolventChanges changes)
{
  CrucibleState *state = solvent_model_get_state (self);
  CrucibleRuns runs = crucible_state_get_preference (state);

  if (changes & CRUCIBLE_CHANGED_TRIP)
    solvent_job_start (solvent_model_get_job (self, CRUCIBLE_JOB_SOLVE),
                       crucible_state_dup_solutions (state));
  if (changes & (CRUCIBLE_CHANGED_TRIP | CRUCIBLE_CHANGED_QUESTION | CRUCIBLE_CHANGED_TAB))
    follow_questions (self);
  if ((changes & CRUCIBLE_CHANGED_PREFERENCE) && !crucible_runs_equal (runs, read_preference ()))
    solvent_settings_set_runs (runs.min, runs.max);
}

static void
crucible_model_class_init (CrucibleModelClass *klass)
{
  SOLVENT_MODEL_CLASS (klass)->follow = follow;
}

static void
add_job (CrucibleModel *self, const SolventWork *work)
{
  SolventJob *job = solvent_model_add_job (SOLVENT_MODEL (self), work);

  g_signal_connect_object (job, "progress", G_CALLBACK (on_progress), self, G_CONNECT_SWAPPED);
}

static void
crucible_model_init (CrucibleModel *self)
{
  static const SolventWork solutions = {
    .run = run_solutions,
    .done = on_solved,
    .interim = on_solutions_grown,
    .free_input = (GDestroyNotify) crucible_solutions_free,
    .free_result = (GDestroyNotify) crucible_solutions_free,
  };
  static const SolventWork question = {
    .run = run_question,
    .done = on_replied,
    .free_input = (GDestroyNotify) solvent_question_unref,
    .free_result = (GDestroyNotify) solvent_question_unref,
  };

  solvent_model_set_state (SOLVENT_MODEL (self), &crucible_state_vtable,
                           crucible_state_new (read_preference ()));
  for (int job = CRUCIBLE_JOB_SOLVE; job <= CRUCIBLE_JOB_EXPLAIN; job++)
    add_job (self, job == CRUCIBLE_JOB_SOLVE ? &solutions : &question);
  g_signal_connect_object (solvent_settings_get (), "changed", G_CALLBACK (on_settings_changed),
                           self, G_CONNECT_SWAPPED);
}
