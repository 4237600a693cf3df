/* Explain My Answer, and the replay of a log. */
#pragma once

#include "ui/arcade/model.h"

#include <adwaita.h>

#define ARCADE_TYPE_EXPLAINER (arcade_explainer_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeExplainer, arcade_explainer, ARCADE, EXPLAINER, AdwBin)

/* Call it once, before it is shown. */
void arcade_explainer_watch (ArcadeExplainer *self, ArcadeModel *model);
