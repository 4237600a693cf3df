/* Standard, Ultra or Custom: chooses the run limits of the route that is drawn. */
#pragma once

#include <adwaita.h>

#define CRUCIBLE_TYPE_RUN_LIMITS (crucible_run_limits_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleRunLimits, crucible_run_limits, CRUCIBLE, RUN_LIMITS, AdwBin)
