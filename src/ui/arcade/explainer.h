/* Explain My Answer, and the replay of a log. */
#pragma once

#include <adwaita.h>

#define ARCADE_TYPE_EXPLAINER (arcade_explainer_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeExplainer, arcade_explainer, ARCADE, EXPLAINER, AdwBin)
