/* Owns the page's state and its jobs, and keeps the run limits in step with the preference. */
#pragma once

#include "core/crucible/page/state.h"
#include "ui/shell/page/model.h"

#define CRUCIBLE_TYPE_MODEL (crucible_model_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleModel, crucible_model, CRUCIBLE, MODEL, SolventModel)

/* It is the same for as long as the model lives. */
const CrucibleState *crucible_model_get_state (CrucibleModel *self);

/* For showing their progress. The model owns them. */
SolventJob *crucible_model_get_survey_job (CrucibleModel *self);
SolventJob *crucible_model_get_question_job (CrucibleModel *self, CrucibleQuestionTopic topic);
