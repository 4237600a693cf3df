#include "water/screenshot/screenshot.h"

#include "base/error.h"
#include "water/screenshot/doubts.h"

#include <glib/gi18n.h>

#define CLEAN_QUALITY 0.7f

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  const ShotReading *p = a, *q = b;

  return (p->score < q->score) - (p->score > q->score);
}

static void
read_board (GArray *readings, const ShotImage *image, const ShotBoard *board)
{
  ShotLattice lattices[SHOT_MAX_LATTICES];
  ShotFill fills[SHOT_MAX_FILLS];

  for (int i = 0, count = shot_lattices_propose (image, board, lattices); i < count; i++)
    {
      g_autoptr (ShotCells) cells = shot_cells_new (image, board, lattices[i]);

      for (int j = 0, n_fills = shot_fills_propose (cells, fills); j < n_fills; j++)
        shot_readings_add (readings, cells, &fills[j]);
    }
}

/* Whether the best reading is clean, and one from an outline of another width agrees. */
static gboolean
is_settled (const GArray *readings)
{
  const ShotReading *all = (const ShotReading *) readings->data;

  for (guint i = 1; i < readings->len && all[i].quality > CLEAN_QUALITY; i++)
    if (all[0].n_misfits == 0 && all[i].shot.boxes[0].width != all[0].shot.boxes[0].width &&
        memcmp (&all[i].shot.level, &all[0].shot.level, sizeof (WaterLevel)) == 0)
      return TRUE;
  return FALSE;
}

/* Every believable ShotReading, best first. */
static GArray *
read_image (const ShotImage *image)
{
  g_autoptr (ShotEdges) edges = shot_edges_new (image);
  GArray *readings = g_array_new (FALSE, FALSE, sizeof (ShotReading));
  ShotOutline outlines[SHOT_MAX_OUTLINES];

  for (int i = 0, count = shot_outlines_propose (edges, outlines); i < count; i++)
    {
      gboolean settled = is_settled (readings);
      ShotBoard board;

      /* Once settled, only a likely outline that finds more bottles can change the answer. */
      if (settled && outlines[i].votes < outlines[0].votes / 20)
        break;
      if (!shot_board_find (&board, edges, &outlines[i]) ||
          (settled &&
           board.count <= (int) g_array_index (readings, ShotReading, 0).shot.level.n_bottles))
        continue;
      read_board (readings, image, &board);
      g_array_sort (readings, compare_scores);
    }
  return readings;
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
  g_autoptr (GArray) readings = read_image (image);

  if (readings->len == 0)
    return solvent_fail (error, SOLVENT_ERROR_BAD_INPUT,
                         _ ("No level was found in the picture. It must show all the bottles, "
                            "upright, with nothing in front of them."));

  if (is_dimmed (&g_array_index (readings, ShotReading, 0).shot))
    return solvent_fail (error, SOLVENT_ERROR_BAD_INPUT,
                         _ ("No level was found in the picture: the bottles are dimmed, as they "
                            "are behind a dialog"));

  shot_doubts_mark (readings);
  *result = g_array_index (readings, ShotReading, 0).shot;
  for (guint i = 0; i < result->level.n_bottles; i++)
    {
      WaterBox *box = &result->boxes[i];

      *box = (WaterBox){ box->x * image->scale, box->y * image->scale, box->width * image->scale,
                         box->height * image->scale };
    }
  return TRUE;
}
