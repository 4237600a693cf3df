/* The best win in each numbered level, as the settings keep them: a GVariant of type "a{u(uuu)}",
 * from a level's number to the members of a WaterBestResult. */
#pragma once

#include "core/water/page/scene.h"

typedef struct
{
  guint n_moves; /* 0 where the level has not been won */
  guint n_hints;
  guint fewest; /* moves that it can be won in, or 0 where that is not known */
} WaterBestResult;

WaterBestResult water_best_results_get (GVariant *results, guint number);
/* The @results with the win that @scene shows, floating; NULL where that would change nothing. A
 * win with fewer hints is the better one, and after that one with fewer moves. */
GVariant *water_best_results_add (GVariant *results, const WaterScene *scene);

/* Whether it took the fewest moves and no hint. */
gboolean water_best_results_is_perfect (WaterBestResult result);
/* "Won in 14 moves · 12 would do · 1 hint used", or NULL for no win. The caller frees it. */
char *water_best_results_describe (WaterBestResult result);
