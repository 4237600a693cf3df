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

      shot_readings_add (readings, cells);
    }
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

  *result = g_array_index (readings, ShotReading, 0).shot;
  for (guint i = 0; i < result->level.n_bottles; i++)
    {
      WaterBox *box = &result->boxes[i];

      *box = (WaterBox){ box->x * image->scale, box->y * image->scale, box->width * image->scale,
                         box->height * image->scale };
    }
  return TRUE;
}
