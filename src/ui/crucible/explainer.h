/* The Explain tab: Explain My Answer. */
#pragma once

#include "ui/crucible/model.h"

#include <adwaita.h>

#define CRUCIBLE_TYPE_EXPLAINER (crucible_explainer_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleExplainer, crucible_explainer, CRUCIBLE, EXPLAINER, AdwBin)

/* Call it once, before it is shown. */
void crucible_explainer_watch (CrucibleExplainer *self, CrucibleModel *model);
