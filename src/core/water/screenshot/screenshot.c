#include "water/screenshot/screenshot.h"

#include "base/error.h"
#include "water/screenshot/reading.h"

#include <glib/gi18n.h>

#define MIN_QUALITY 0.3f

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  const ShotReading *p = a, *q = b;

  return (p->score < q->score) - (p->score > q->score);
}

static void
read_outline (GArray *readings,
              const ShotImage *image,
              const ShotEdges *edges,
              const ShotOutline *outline)
{
  ShotLattice lattices[SHOT_MAX_LATTICES];
  ShotBoard board;

  if (!shot_board_find (&board, edges, outline))
    return;
  for (int i = 0, count = shot_lattices_propose (image, &board, lattices); i < count; i++)
    {
      g_autoptr (ShotCells) cells = shot_cells_new (image, &board, lattices[i]);

      ShotFill fills[SHOT_MAX_FILLS];

      for (int j = 0, n_fills = shot_fills_propose (cells, fills); j < n_fills; j++)
        shot_readings_add (readings, cells, &fills[j]);
    }
}

/* No game has only dark colours. */
static gboolean
is_dimmed (const WaterScreenshot *shot)
{
  for (guint colour = 1; colour <= shot->n_colours; colour++)
    for (int shift = 0; shift < 24; shift += 8)
      if ((shot->rgb[colour] >> shift & 0xff) > 100)
        return FALSE;
  return TRUE;
}

gboolean
water_screenshot_read (const SolventPixels *pixels, WaterScreenshot *result, GError **error)
{
  g_autofree ShotImage *image = shot_image_new (pixels);
  g_autoptr (ShotEdges) edges = shot_edges_new (image);
  g_autoptr (GArray) readings = g_array_new (FALSE, FALSE, sizeof (ShotReading));
  ShotOutline outlines[SHOT_MAX_OUTLINES];

  for (int i = 0, count = shot_outlines_propose (edges, outlines); i < count; i++)
    read_outline (readings, image, edges, &outlines[i]);
  g_array_sort (readings, compare_scores);
  if (readings->len == 0 || g_array_index (readings, ShotReading, 0).quality < MIN_QUALITY)
    return solvent_fail (error, SOLVENT_ERROR_BAD_INPUT,
                         _ ("No level was found in the picture. It must show all the bottles, "
                            "upright, with nothing in front of them."));

  if (is_dimmed (&g_array_index (readings, ShotReading, 0).shot))
    return solvent_fail (error, SOLVENT_ERROR_BAD_INPUT,
                         _ ("No level was found in the picture: the bottles are dimmed, as they "
                            "are behind a dialog"));

  *result = g_array_index (readings, ShotReading, 0).shot;
  for (guint i = 0; i < result->level.n_bottles; i++)
    {
      WaterBox *box = &result->boxes[i];

      *box = (WaterBox){ box->x * image->scale, box->y * image->scale, box->width * image->scale,
                         box->height * image->scale };
    }
  return TRUE;
}
