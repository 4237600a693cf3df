/* A scene's figures in words: how far the game has come, how good its moves are, and its hints. */
#pragma once

#include "core/water/page/scene.h"

/* How far Follow has come through the whole game. */
typedef struct
{
  guint n_steps; /* 0 where there is no telling */
  gboolean is_rough;
  double fraction;
} WaterSummaryProgress;

WaterSummaryProgress water_summary_get_progress (const WaterScene *scene);
/* "Step 4 of 37", or "Step 4 of about 30" while layers are hidden. The caller frees these. */
char *water_summary_count_steps (const WaterScene *scene);
/* What the game is measured against: "Proved shortest" or the chance of winning in Follow, and the
 * fewest moves possible in Play. It may be "". */
char *water_summary_remark (const WaterScene *scene);
/* "2 hints used", or NULL for none. */
char *water_summary_count_hints (const WaterScene *scene);
/* How many layers are unknown, and how many only remembered; "" for neither. */
char *water_summary_count_unknown (const WaterScene *scene);
/* A few words, for History. */
char *water_summary_describe_progress (const WaterScene *scene);
