/* Whether a level's colours add up: each must exactly fill some set of its bottles. */
#pragma once

#include "core/water/rules/palette.h"

typedef struct
{
  guint layers[WATER_MAX_COLOURS + 1]; /* by colour */
  /* How many more would fill whole bottles: 0 where the count is right, and negative where the
   * colour more likely has too many. */
  int missing[WATER_MAX_COLOURS + 1];
  guint64 blamed;        /* a bit for each colour that the user should look at */
  guint lacking;         /* layers that the colours are short of, where none has too many */
  guint missing_bottles; /* that would explain this, where several colours are short; or 0 */
  guint hidden;
  guint total;             /* of layers, hidden or not */
  gboolean valid;          /* hidden layers may stand in for the missing ones */
  gboolean stray_obstacle; /* it is not valid only because an obstacle makes no sense */
} WaterCounts;

void water_counts_take (WaterCounts *self, const WaterLevel *level);

gboolean water_counts_blame (const WaterCounts *self, WaterColour colour);

/* Whether a level that is not valid holds a mistake, and is not merely still being filled in. */
gboolean water_counts_show_mistake (const WaterCounts *self, const WaterLevel *level);

/* Fails for a level that is not valid, naming the colours at fault and their bottles. */
gboolean water_counts_check (const WaterLevel *level, const WaterPalette *palette, GError **error);
