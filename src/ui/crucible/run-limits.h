/* Standard, Ultra or Custom: chooses the run limits of the route that is drawn. */
#pragma once

#include "ui/crucible/model.h"

#include <adwaita.h>

#define CRUCIBLE_TYPE_LIMITS (crucible_limits_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleLimits, crucible_limits, CRUCIBLE, LIMITS, AdwBin)

/* Call it once, before it is shown. */
void crucible_limits_set_model (CrucibleLimits *self, CrucibleModel *model);
