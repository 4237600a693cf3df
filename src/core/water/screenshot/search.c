#include "core/water/screenshot/search.h"

#include "core/water/screenshot/readings.h"
#include "core/water/screenshot/weights.h"

ShotCells *
shot_search_sample (ShotSearch *self,
                    const ShotImage *image,
                    const ShotBoard *board,
                    ShotLattice lattice)
{
  ShotCells *cells;

  if (*self->effort > self->max_effort)
    return NULL;
  cells = shot_cells_new (image, board, lattice);
  *self->effort += (gint64) cells->count * (EFFORT_PAIR * cells->count + EFFORT_CELL);
  for (int i = 0; i < cells->count; i++)
    *self->effort += EFFORT_MARK * (cells->cells[i].glyph.marked &&
                                    cells->cells[i].glyph.question <= QUESTION_CLEAR);
  return cells;
}

void
shot_search_read_fill (ShotSearch *self, const ShotCells *cells, const ShotFill *fill)
{
  if (*self->effort <= self->max_effort)
    *self->effort += shot_readings_add (self->readings, cells, fill);
  *self->effort += cells->count * cells->count;
}

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  const ShotReading *p = a, *q = b;

  return (p->score < q->score) - (p->score > q->score);
}

const ShotReading *
shot_search_rank (ShotSearch *self)
{
  g_array_sort (self->readings, compare_scores);
  return self->readings->len > 0 ? &g_array_index (self->readings, ShotReading, 0) : NULL;
}

gboolean
shot_search_is_convincing (ShotSearch *self)
{
  const ShotReading *best = shot_search_rank (self);

  return best != NULL && best->quality > QUALITY_CONVINCING && best->n_misfits == 0 &&
         best->strain < DOUBT_STRAIN;
}
