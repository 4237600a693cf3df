/* No stage can be sure by itself, so each offers the next a few choices:
 *
 *   image, edges     the picture in CIELAB, and its edges
 *   outline          shapes that recur
 *   finds, board     every bottle of one shape, in rows
 *   lattice          heights for a layer
 *   cells, glyph     what shows where each layer would be
 *   fills, padlocks  which of that is liquid, hidden or air, and which bottles are only for show
 *   palette, twins   which layers share a colour
 *   readings, score  the level that follows, and how believable it is
 *   doubts           where the best level and its close rivals differ
 */
#include "core/water/screenshot/read.h"

#include "core/base/error.h"
#include "core/water/screenshot/doubts.h"
#include "core/water/screenshot/fills.h"
#include "core/water/screenshot/readings.h"

#include <glib/gi18n.h>

#define CLEAN_QUALITY 0.75f
#define DIM 100 /* of 255 */

/* Pairs of cells compared: a bound on the time that any picture takes, and the same on every
 * machine.  It leaves room for one reading of the largest level. */
#define MAX_EFFORT 16000000
#define CELL_EFFORT 1000 /* to sample one */

typedef struct
{
  const ShotImage *image;
  GArray *readings; /* of ShotReading */
  gint64 effort;
} Search;

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  const ShotReading *p = a, *q = b;

  return (p->score < q->score) - (p->score > q->score);
}

static void
read_lattice (Search *search, const ShotBoard *board, ShotLattice lattice)
{
  g_autoptr (ShotCells) cells = NULL;
  ShotFill fills[SHOT_MAX_FILLS];
  int n_fills;

  if (search->effort > MAX_EFFORT)
    return;
  cells = shot_cells_new (search->image, board, lattice);
  n_fills = shot_fills_propose (cells, fills);
  search->effort += (4 + n_fills) * cells->count * cells->count + CELL_EFFORT * cells->count;
  for (int i = 0; i < n_fills && search->effort <= MAX_EFFORT; i++)
    search->effort += shot_readings_add (search->readings, cells, &fills[i]);
}

static void
read_board (Search *search, const ShotBoard *board)
{
  ShotLattice lattices[SHOT_MAX_LATTICES], best = { 0 };
  guint first = search->readings->len;
  float quality = 0;

  for (int i = 0, count = shot_lattice_propose (search->image, board, lattices); i < count; i++)
    read_lattice (search, board, lattices[i]);

  /* Where few layers meet, the surface of the liquid pulls the pitch a little off. */
  for (guint i = first; i < search->readings->len; i++)
    if (g_array_index (search->readings, ShotReading, i).quality > quality)
      {
        quality = g_array_index (search->readings, ShotReading, i).quality;
        best = g_array_index (search->readings, ShotReading, i).lattice;
      }
  for (int sign = -1; sign <= 1 && quality > 0 && quality < CLEAN_QUALITY; sign += 2)
    {
      float change = 0.06f * sign * best.pitch;

      read_lattice (search, board, (ShotLattice){ best.pitch + change, best.base - change });
    }
  g_array_sort (search->readings, compare_scores);
}

/* The number of bottles in the best reading, once it is clean and one from an outline of another
 * width agrees; until then 0. */
static int
count_settled (const GArray *readings)
{
  const ShotReading *all = (const ShotReading *) readings->data;

  for (guint i = 1; i < readings->len && all[i].quality > CLEAN_QUALITY; i++)
    if (all[0].n_misfits == 0 && all[i].shot.boxes[0].width != all[0].shot.boxes[0].width &&
        memcmp (&all[i].shot.level, &all[0].shot.level, sizeof (WaterLevel)) == 0)
      return all[0].shot.level.n_bottles;
  return 0;
}

/* Every believable ShotReading, best first. */
static GArray *
read_image (const ShotImage *image)
{
  g_autoptr (ShotEdges) edges = shot_edges_new (image);
  Search search = { image, g_array_new (FALSE, FALSE, sizeof (ShotReading)) };
  ShotOutline outlines[SHOT_MAX_OUTLINES];
  int count = shot_outline_propose (edges, outlines);

  for (int i = 0; i < count && search.effort <= MAX_EFFORT; i++)
    {
      int settled = count_settled (search.readings);
      ShotBoard board;

      /* Then only a likely outline that finds more bottles can change the answer. */
      if (settled > 0 && outlines[i].votes < outlines[0].votes / 20)
        break;
      if (shot_board_find (&board, edges, &outlines[i]) && board.count > settled)
        read_board (&search, &board);
    }
  return search.readings;
}

/* No game has only dark colours. */
static gboolean
is_dimmed (const WaterScreenshot *shot)
{
  for (guint colour = 1; colour <= shot->n_colours; colour++)
    for (int shift = 0; shift < 24; shift += 8)
      if ((shot->rgb[colour] >> shift & 0xff) > DIM)
        return FALSE;
  return TRUE;
}

/* From the pixels of @image to a box inside the original. */
static WaterBox
restore_box (WaterBox box, const ShotImage *image, const SolventPixels *pixels)
{
  int left = shot_float_round (box.x * image->scale), top = shot_float_round (box.y * image->scale);
  int right = shot_float_round ((box.x + box.width) * image->scale);
  int bottom = shot_float_round ((box.y + box.height) * image->scale);

  left = CLAMP (left, 0, pixels->width - 1);
  top = CLAMP (top, 0, pixels->height - 1);
  return (WaterBox){ left, top, CLAMP (right, left + 1, pixels->width) - left,
                     CLAMP (bottom, top + 1, pixels->height) - top };
}

gboolean
shot_read (SolventPixels *pixels, WaterScreenshot *result, GError **error)
{
  g_autofree ShotImage *image = shot_image_new (pixels);
  g_autoptr (GArray) readings = read_image (image);

  if (readings->len == 0)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("No level was found in the picture: it must show all the bottles, "
                                 "upright, with nothing in front of them"));
  if (is_dimmed (&g_array_index (readings, ShotReading, 0).shot))
    return solvent_error_set (
        error, SOLVENT_ERROR_BAD_INPUT,
        _ ("No level was found in the picture: the bottles are dimmed, as they "
           "are behind a dialog"));

  shot_doubts_mark (readings);
  *result = g_array_index (readings, ShotReading, 0).shot;
  for (guint i = 0; i < result->level.n_bottles; i++)
    result->boxes[i] = restore_box (result->boxes[i], image, pixels);
  result->picture = solvent_pixels_ref (pixels);
  return TRUE;
}
