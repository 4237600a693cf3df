#include "core/water/screenshot/view.h"

#include "core/water/screenshot/covers.h"
#include "core/water/screenshot/fills.h"
#include "core/water/screenshot/light.h"
#include "core/water/screenshot/score.h"
#include "core/water/screenshot/stacks.h"
#include "core/water/screenshot/weights.h"

static const ShotCut cuts[] = {
  { CUT_USUAL, .solid = TRUE },
  { CUT_SHADED, .solid = TRUE, .shadows = TRUE },
  { CUT_BOLD },
  { CUT_FAINT, .solid = TRUE },
};

ShotView *
shot_view_new (SolventPixels *picture, gint64 *effort)
{
  ShotView *self = g_new0 (ShotView, 1);

  self->picture = solvent_pixels_ref (picture);
  self->image = shot_image_new (picture);
  self->edges = shot_edges_new (self->image);
  self->search = (ShotSearch){ self->image, g_array_new (FALSE, FALSE, sizeof (ShotReading)),
                               effort, EFFORT_ALL };
  *effort += EFFORT_VIEW * self->image->width * self->image->height;
  return self;
}

void
shot_view_free (ShotView *self)
{
  solvent_pixels_unref (self->picture);
  g_free (self->image);
  shot_edges_free (self->edges);
  g_array_unref (self->search.readings);
  g_clear_pointer (&self->backdrop, shot_backdrop_free);
  g_clear_pointer (&self->covers, g_array_unref);
  g_free (self);
}

static const ShotBackdrop *
get_backdrop (ShotView *self)
{
  if (self->backdrop == NULL)
    self->backdrop = shot_backdrop_new (self->image);
  return self->backdrop;
}

static void
read_lattice (ShotSearch *search, const ShotBoard *board, ShotLattice lattice, ShotLight light)
{
  g_autoptr (ShotCells) cells = shot_search_sample (search, search->image, board, lattice);
  ShotFill fills[SHOT_MAX_FILLS];

  if (cells == NULL)
    return;
  shot_light_allow (cells, light);
  for (int i = 0, count = shot_fills_propose (cells, fills); i < count; i++)
    shot_search_read_fill (search, cells, &fills[i]);
}

/* Where a colour is close to the backdrop's, the walls seem to end a layer early. So the bottles
 * that @reading has as short and full are read again at the usual height, in case they hold more.
 */
static void
read_raised (ShotSearch *search, ShotBoard board, const ShotReading *reading)
{
  guint first = search->readings->len;
  gboolean any = FALSE;

  for (guint i = 0; i < reading->shot.level.n_bottles; i++)
    {
      const WaterBottle *bottle = &reading->shot.level.bottles[i];

      if (bottle->capacity < reading->capacity && bottle->height == bottle->capacity)
        {
          board.bottles[reading->sources[i]].height = board.usual_height;
          any = TRUE;
        }
    }
  for (ShotLight light = SHOT_LIGHT_EVEN; any && light <= SHOT_LIGHT_GLARE; light++)
    read_lattice (search, &board, reading->lattice, light);
  for (guint i = search->readings->len; i-- > first;)
    {
      const ShotReading *raised = &g_array_index (search->readings, ShotReading, i);

      if (raised->n_known + raised->n_hidden <= reading->n_known + reading->n_hidden ||
          raised->capacity != reading->capacity)
        g_array_remove_index (search->readings, i);
    }
}

static void
read_board (ShotSearch *search, const ShotBoard *board)
{
  ShotLattice lattices[SHOT_MAX_LATTICES];
  guint first = search->readings->len;
  ShotReading best = { 0 };

  for (int i = 0, count = shot_lattice_propose (search->image, board, lattices); i < count; i++)
    read_lattice (search, board, lattices[i], SHOT_LIGHT_EVEN);
  for (guint i = first; i < search->readings->len; i++)
    if (g_array_index (search->readings, ShotReading, i).quality > best.quality)
      best = g_array_index (search->readings, ShotReading, i);

  read_raised (search, *board, &best);
  if (best.n_misfits > 0 || best.strain > UNEVEN_STRAIN)
    {
      read_lattice (search, board, best.lattice, SHOT_LIGHT_UNEVEN);
      read_lattice (search, board, best.lattice, SHOT_LIGHT_GLARE);
    }
  /* Where few layers meet, the surface of the liquid pulls the pitch a little off. */
  for (int sign = -1; sign <= 1 && best.quality > 0 && best.quality < QUALITY_CLEAN; sign += 2)
    {
      float change = LATTICE_NUDGE * sign * best.lattice.pitch;

      read_lattice (search, board,
                    (ShotLattice){ best.lattice.pitch + change, best.lattice.base - change },
                    SHOT_LIGHT_EVEN);
    }
}

/* The number of bottles in the best reading, once it is clean and one from an outline of another
 * width agrees; until then 0. */
static int
count_settled (ShotSearch *search)
{
  const ShotReading *all = shot_search_rank (search);

  for (guint i = 1; i < search->readings->len && all[i].quality > QUALITY_CLEAN; i++)
    if (all[0].n_misfits == 0 && all[i].shot.boxes[0].width != all[0].shot.boxes[0].width &&
        memcmp (&all[i].shot.level, &all[0].shot.level, sizeof (WaterLevel)) == 0)
      return all[0].shot.level.n_bottles;
  return 0;
}

/* Once there is an answer, an unlikely outline can at most find more of the same bottles. */
static gboolean
is_worth_a_scan (ShotView *self, const ShotOutline *outline)
{
  const ShotReading *best = shot_search_rank (&self->search);

  return best == NULL || best->quality < DOUBT_TRUSTED_QUALITY ||
         outline->votes >= OUTLINE_UNLIKELY * self->outlines[0].votes ||
         (count_settled (&self->search) == 0 &&
          fabsf (logf ((float) outline->width / best->shot.boxes[0].width)) < logf (OUTLINE_SAME));
}

static gboolean
is_worth_reading (ShotView *self, const ShotBoard *board)
{
  const ShotReading *best = shot_search_rank (&self->search);

  return board->count + board->n_covers > count_settled (&self->search) &&
         (board->outline < self->outlines + OUTLINE_LIKELY ||
          board->usual_height >= OUTLINE_SLENDER * board->outline->width) &&
         (best == NULL ||
          shot_score_bound (board->count + SCORE_COVER * board->n_covers,
                            board->outline->width * board->usual_height) > best->score);
}

/* Goes on through the first @count outlines. */
static void
read_bottles (ShotView *self, int count)
{
  gint64 *effort = self->search.effort;

  if (self->covers == NULL)
    {
      self->covers = shot_covers_propose (self->image, get_backdrop (self));
      self->n_outlines = shot_outline_propose (self->edges, self->outlines);
      *effort += EFFORT_OUTLINES;
    }
  while (self->n_outlines_read < MIN (count, self->n_outlines) &&
         *effort <= self->search.max_effort)
    {
      const ShotOutline *outline = &self->outlines[self->n_outlines_read++];
      ShotBoard board;

      if (!is_worth_a_scan (self, outline))
        continue;
      *effort += EFFORT_SCAN * self->image->width * self->image->height;
      if (shot_board_find (&board, self->edges, outline, self->covers) &&
          shot_covers_place (&board, self->image, self->covers) && is_worth_reading (self, &board))
        read_board (&self->search, &board);
      /* One that was cut short is read again, should this view be chosen. */
      self->n_outlines_read -= *effort > self->search.max_effort;
    }
}

static int
count_in_play (const ShotPegs *pegs)
{
  int count = 0;

  for (int i = 0; i < pegs->count; i++)
    count += !pegs->pegs[i].ghost;
  return count;
}

/* Bottles that read well may still be stacks, but then a bare rod shows. */
static gboolean
are_worth_reading (ShotSearch *search, const ShotPegs *pegs)
{
  const ShotReading *best = shot_search_rank (search);
  int count = count_in_play (pegs);

  if (!shot_search_is_convincing (search))
    return best == NULL || shot_score_bound (count, pegs->width * pegs->height) > best->score;
  if (best->shot.pegs)
    return count > (int) best->shot.level.n_bottles;
  return pegs->has_empty && count >= (int) best->shot.level.n_bottles;
}

/* Goes on through the first @count cuts. */
static void
read_pegs (ShotView *self, int count)
{
  ShotSearch *search = &self->search;

  while (self->n_cuts_read < count && *search->effort <= EFFORT_ALL)
    {
      ShotCut cut = cuts[self->n_cuts_read++];
      ShotPegs boards[SHOT_MAX_PEG_BOARDS];
      int n_boards = shot_pegs_propose (self->image, get_backdrop (self), cut, boards);

      *search->effort += self->backdrop->width * self->backdrop->height;
      for (int i = 0; i < n_boards; i++)
        {
          self->shows_pegs |= i == 0 && boards[i].has_empty;
          if (!are_worth_reading (search, &boards[i]))
            continue;
          search->max_effort = MIN (EFFORT_ALL, *search->effort + EFFORT_PEGS);
          shot_stacks_read (search, self->backdrop, &boards[i]);
          search->max_effort = EFFORT_ALL;
        }
    }
}

void
shot_view_glance_at_pegs (ShotView *self)
{
  read_pegs (self, 1);
}

void
shot_view_read_pegs (ShotView *self)
{
  read_pegs (self, G_N_ELEMENTS (cuts));
}

/* A view that is the wrong way up has many poor readings, which must not use up the effort. */
void
shot_view_glance (ShotView *self)
{
  ShotSearch *search = &self->search;

  search->max_effort = MIN (EFFORT_ALL, *search->effort + EFFORT_GLANCE);
  read_bottles (self, OUTLINE_LIKELY);
  search->max_effort = EFFORT_ALL;
  read_pegs (self, 1);
}

void
shot_view_read (ShotView *self)
{
  const ShotReading *best;

  read_bottles (self, OUTLINE_LIKELY);
  read_pegs (self, 1);
  best = shot_search_rank (&self->search);
  /* The kind of board that reads better so far goes first, in case the effort runs out. */
  if (best != NULL && !best->shot.pegs)
    read_bottles (self, SHOT_MAX_OUTLINES);
  best = shot_search_rank (&self->search);
  if (!shot_search_is_convincing (&self->search) || best->shot.pegs)
    read_pegs (self, G_N_ELEMENTS (cuts));
  read_bottles (self, SHOT_MAX_OUTLINES);
}
