/* Owns the page's state and its jobs, and keeps the run limits in step with the preference. */
#pragma once

#include "core/crucible/page/state.h"
#include "ui/shell/page/model.h"

#define CRUCIBLE_TYPE_MODEL (crucible_model_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleModel, crucible_model, CRUCIBLE, MODEL, SolventModel)

enum
{
  CRUCIBLE_JOB_SOLVE,
  CRUCIBLE_JOB_CHECK,
  CRUCIBLE_JOB_EXPLAIN,
};
