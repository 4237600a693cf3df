/* A new level as a document: dealt, given its obstacles, and with layers hidden from the player. */
#pragma once

#include "core/water/document/document.h"
#include "core/water/generate/generator.h"
#include "core/water/rules/obstacle.h"

/* Fails as water_generator_deal() does, or where the obstacles find no place. */
WaterDocument *water_deal (const WaterRecipe *recipe, SolventBudget *budget, GError **error);

/* The recipe of a numbered level, from 1. They grow, and bring in one new thing at a time. */
WaterRecipe water_deal_get_numbered (guint number);
/* Whether that level is the first with some obstacle, and if so which. */
gboolean water_deal_brings_obstacle (guint number, WaterAppearance *appearance);
/* Whether it is the first that hides layers. */
gboolean water_deal_brings_hidden_layers (guint number);
