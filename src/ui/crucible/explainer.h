/* The Explain tab: Explain My Answer. */
#pragma once

#include <adwaita.h>

#define CRUCIBLE_TYPE_EXPLAINER (crucible_explainer_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleExplainer, crucible_explainer, CRUCIBLE, EXPLAINER, AdwBin)
