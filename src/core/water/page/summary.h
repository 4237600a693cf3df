/* A scene's figures in words: the lengths of its solutions, its hints, and how far it has come. */
#pragma once

#include "core/water/page/scene.h"

/* A number of moves, or the reason that there is none. */
typedef struct
{
  int n_moves;      /* or -1 */
  const char *text; /* in place of that; NULL too while the answer is awaited */
  char *remark;     /* owned, or NULL */
} WaterSummaryLength;

/* Of the moves to follow from here, and of the fewest from the start. */
WaterSummaryLength water_summary_get_solution (const WaterScene *scene);
WaterSummaryLength water_summary_get_fewest (const WaterScene *scene);

/* "2 hints used", or NULL for none. The caller frees these. */
char *water_summary_count_hints (const WaterScene *scene);
/* How many layers are unknown, and how many only remembered; "" for neither. */
char *water_summary_count_unknown (const WaterScene *scene);
/* A few words, for History. */
char *water_summary_describe_progress (const WaterScene *scene);
