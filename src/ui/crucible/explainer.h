/* The Explain tab: Explain My Answer. */
#pragma once

#include "ui/crucible/inquiry.h"

#define CRUCIBLE_TYPE_EXPLAINER (crucible_explainer_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleExplainer, crucible_explainer, CRUCIBLE, EXPLAINER, CrucibleInquiry)
