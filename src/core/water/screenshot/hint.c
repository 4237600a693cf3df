#include "core/water/screenshot/hint.h"

#include "core/water/screenshot/float.h"
#include "core/water/screenshot/image.h"
#include "core/water/screenshot/result.h"
#include "core/water/screenshot/search.h"

#define DIM                                                                                        \
  160 /* of 255: a full bottle has some brighter channel, unless the picture is dimmed             \
       */
#define BRIGHT 240

/* Takes @pixels. The nets refuse a dimmed board, but the user has asked for this one. */
static SolventPixels *
brighten (SolventPixels *pixels, const SolventPixels *whole, WaterBox box)
{
  g_autoptr (SolventPixels) dim = pixels;
  SolventPixels *bright;
  int most = 1;

  for (int y = box.y; y < box.y + box.height; y++)
    for (int i = 3 * box.x; i < 3 * (box.x + box.width); i++)
      most = MAX (most, whole->rgb[(gsize) y * whole->width * 3 + i]);
  if (most >= DIM)
    return g_steal_pointer (&dim);
  bright = solvent_pixels_new (dim->width, dim->height);
  for (int i = 0; i < dim->width * dim->height * 3; i++)
    bright->rgb[i] = MIN (dim->rgb[i] * BRIGHT / most, 255);
  return bright;
}

gboolean
shot_hint_read (SolventPixels *pixels,
                WaterBox box,
                SolventBudget *budget,
                WaterPictureReading *result)
{
  g_autoptr (SolventPixels) reduced = brighten (shot_image_reduce (pixels), pixels, box);
  float zoom = (float) MAX (reduced->width, reduced->height) / MAX (pixels->width, pixels->height);
  ShotBox model = { (box.x + box.width / 2.0f) * zoom, (box.y + box.height / 2.0f) * zoom,
                    shot_float_max (box.width * zoom, 1), shot_float_max (box.height * zoom, 1) };
  g_autofree ShotBoard *board = shot_search_find_alike (reduced, model);
  g_autoptr (ShotReadings) readings = shot_readings_new (reduced, board, budget);
  int n_in_play = 0;

  for (int i = 0; i < board->count; i++)
    n_in_play += board->odds[i] > 0;
  if (n_in_play < 2 || readings->found->len == 0 || !shot_search_may_go_on (budget))
    return FALSE;
  shot_result_fill (result, readings, pixels);
  return TRUE;
}
