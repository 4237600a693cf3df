#include "ui/crucible/model.h"

#include "ui/widgets/settings.h"

#include <glib/gi18n.h>

struct _CrucibleModel
{
  SolventModel parent_instance;

  CrucibleState *state;
  SolventJob *survey_job;
  SolventJob *question_jobs[CRUCIBLE_QUESTION_TOPICS];
};

G_DEFINE_FINAL_TYPE (CrucibleModel, crucible_model, SOLVENT_TYPE_MODEL)

const CrucibleState *
crucible_model_get_state (CrucibleModel *self)
{
  return self->state;
}

SolventJob *
crucible_model_get_survey_job (CrucibleModel *self)
{
  return self->survey_job;
}

SolventJob *
crucible_model_get_question_job (CrucibleModel *self, CrucibleQuestionTopic topic)
{
  return self->question_jobs[topic];
}

static CrucibleState *
state_of (gpointer model)
{
  return CRUCIBLE_MODEL (model)->state;
}

static const char *
describe_error (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ? _ ("Cancelled")
                                                                   : error->message;
}

static gpointer
run_survey (gconstpointer survey, SolventBudget *budget, GError **error)
{
  return crucible_solutions_complete (survey, budget, error);
}

static void
on_survey_grown (gpointer model, gpointer survey)
{
  solvent_model_announce (model, crucible_state_take_survey (state_of (model), survey));
}

static void
on_surveyed (gpointer model, gpointer survey, const GError *error)
{
  if (survey != NULL)
    on_survey_grown (model, survey);
  else
    solvent_model_announce (model,
                            crucible_state_fail_survey (state_of (model), describe_error (error)));
}

static gpointer
run_question (gconstpointer question, SolventBudget *budget, GError **error)
{
  return crucible_question_answer (question, budget, error);
}

static void
on_replied (gpointer model, gpointer reply, const GError *error)
{
  solvent_model_announce (model, reply != NULL ? crucible_state_take_reply (state_of (model), reply)
                                               : crucible_state_fail_question (
                                                     state_of (model), describe_error (error)));
}

static void
on_progress (CrucibleModel *self)
{
  SolventChanges changes = SOLVENT_UNCHANGED;

  if (solvent_job_is_slow (self->survey_job))
    changes |= crucible_state_drop_stale_survey (self->state);
  for (int topic = 0; topic < CRUCIBLE_QUESTION_TOPICS; topic++)
    if (solvent_job_is_slow (self->question_jobs[topic]))
      changes |= crucible_state_drop_stale_reply (self->state, topic);
  solvent_model_announce (SOLVENT_MODEL (self), changes);
}

static CrucibleRuns
read_preference (void)
{
  CrucibleRuns runs;

  solvent_settings_get_runs (&runs.min, &runs.max);
  return runs;
}

static void
on_settings_changed (CrucibleModel *self)
{
  CrucibleRuns runs = read_preference ();

  if (!crucible_runs_equal (runs, crucible_state_get_preference (self->state)))
    solvent_model_announce (SOLVENT_MODEL (self), crucible_state_choose_runs (self->state, runs));
}

static void
follow_questions (CrucibleModel *self)
{
  CrucibleQuestion *question = crucible_state_dup_question (self->state);

  for (guint topic = 0; topic < CRUCIBLE_QUESTION_TOPICS; topic++)
    if (question == NULL || question->topic != topic)
      solvent_job_abandon (self->question_jobs[topic]);
  if (question != NULL)
    solvent_job_start (self->question_jobs[question->topic], question);
}

static void
crucible_model_follow (SolventModel *model, SolventChanges changes)
{
  CrucibleModel *self = CRUCIBLE_MODEL (model);
  CrucibleRuns runs = crucible_state_get_preference (self->state);

  if (changes & CRUCIBLE_CHANGED_TRIP)
    solvent_job_start (self->survey_job, crucible_state_dup_survey (self->state));
  if (changes & (CRUCIBLE_CHANGED_TRIP | CRUCIBLE_CHANGED_QUESTION | CRUCIBLE_CHANGED_TAB))
    follow_questions (self);
  if ((changes & CRUCIBLE_CHANGED_PREFERENCE) && !crucible_runs_equal (runs, read_preference ()))
    solvent_settings_set_runs (runs.min, runs.max);
}

static gpointer
crucible_model_lend_state (SolventModel *model)
{
  return state_of (model);
}

static SolventChanges
crucible_model_load (SolventModel *model, gpointer document, gboolean has_file)
{
  return crucible_state_load (state_of (model), document, has_file);
}

static SolventChanges
crucible_model_revert (SolventModel *model, gpointer document)
{
  return crucible_state_revert (state_of (model), document);
}

static gpointer
crucible_model_snapshot (SolventModel *model)
{
  return crucible_state_snapshot (state_of (model));
}

static void
crucible_model_finalize (GObject *object)
{
  crucible_state_free (state_of (object));
  G_OBJECT_CLASS (crucible_model_parent_class)->finalize (object);
}

static void
crucible_model_class_init (CrucibleModelClass *klass)
{
  SolventModelClass *model_class = SOLVENT_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = crucible_model_finalize;
  model_class->get_state = crucible_model_lend_state;
  model_class->load = crucible_model_load;
  model_class->revert = crucible_model_revert;
  model_class->snapshot = crucible_model_snapshot;
  model_class->follow = crucible_model_follow;
}

static SolventJob *
add_job (CrucibleModel *self, const SolventWork *work)
{
  SolventJob *job = solvent_model_add_job (SOLVENT_MODEL (self), work);

  g_signal_connect_object (job, "progress", G_CALLBACK (on_progress), self, G_CONNECT_SWAPPED);
  return job;
}

static void
crucible_model_init (CrucibleModel *self)
{
  static const SolventWork survey = {
    .run = run_survey,
    .done = on_surveyed,
    .interim = on_survey_grown,
    .free_input = (GDestroyNotify) crucible_solutions_free,
    .free_result = (GDestroyNotify) crucible_solutions_free,
  };
  static const SolventWork question = {
    .run = run_question,
    .done = on_replied,
    .free_input = (GDestroyNotify) crucible_question_free,
    .free_result = (GDestroyNotify) crucible_question_free,
  };

  self->state = crucible_state_new (read_preference ());
  self->survey_job = add_job (self, &survey);
  for (int topic = 0; topic < CRUCIBLE_QUESTION_TOPICS; topic++)
    self->question_jobs[topic] = add_job (self, &question);
  g_signal_connect_object (solvent_settings_get (), "changed", G_CALLBACK (on_settings_changed),
                           self, G_CONNECT_SWAPPED);
}
