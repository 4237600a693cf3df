/* The Check tab: Check My Route. */
#pragma once

#include "ui/crucible/model.h"

#include <adwaita.h>

#define CRUCIBLE_TYPE_CHECKER (crucible_checker_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleChecker, crucible_checker, CRUCIBLE, CHECKER, AdwBin)

/* Call it once, before it is shown. */
void crucible_checker_watch (CrucibleChecker *self, CrucibleModel *model);
