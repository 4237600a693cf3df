/* The front of each stack is copied, upright and at one scale, into a picture of its own. There it
 * looks like a bottle, and the stages for bottles can read it. Only air is told differently: by the
 * silhouette, since a bare rod may have any colour.
 *
 * Seen from above, a stack is higher than its pieces by a plate below and by the top piece's upper
 * face, its lid. Either may pass for a piece, so every split is tried, and the counts decide. */
#include "core/water/screenshot/stacks.h"

#include "core/water/screenshot/fills.h"
#include "core/water/screenshot/weights.h"

#define PIECE_WIDTH 56 /* pixels, in the copy */

typedef struct
{
  const ShotPegs *pegs;
  const ShotImage *original;
  ShotImage *image;
  ShotOutline outline;
  ShotBoard board;
  float loads[WATER_MAX_BOTTLES];
  float full_load;
} Rack;

/* Pixels of the original to one of the copy. */
static float
zoom_of (const Rack *rack, const ShotPeg *peg)
{
  return rack->pegs->width * peg->scale / PIECE_WIDTH;
}

static void
copy_stack (Rack *rack, const ShotBackdrop *backdrop, int index)
{
  const ShotPeg *peg = &rack->pegs->pegs[index];
  const ShotBottle *bottle = &rack->board.bottles[index];
  int width = rack->outline.width;
  float zoom = zoom_of (rack, peg);

  for (int y = 0; y < rack->image->height; y++)
    {
      ShotColour *row = rack->image->pixels + y * rack->image->width + bottle->left;
      float up = (bottle->bottom - y - 0.5f) * zoom, middle = peg->x + peg->lean * up;
      ShotColour behind = shot_backdrop_get_colour (backdrop, middle, peg->bottom - up);

      for (int x = -width / 2; x < 2 * width - width / 2; x++)
        row[x] = x < 0 || x >= width
                     ? behind
                     : shot_image_interpolate (rack->original,
                                               middle + (x + 0.5f - width / 2.0f) * zoom - 0.5f,
                                               peg->bottom - up - 0.5f);
    }
}

static void
rack_init (Rack *rack, const ShotBackdrop *backdrop, float front)
{
  const ShotPegs *pegs = rack->pegs;
  int width = shot_float_round (front * PIECE_WIDTH), tallest = 0, n_full = 0;
  float full_loads[WATER_MAX_BOTTLES];

  rack->outline = (ShotOutline){ width, 1, 1 };
  rack->board = (ShotBoard){ &rack->outline, PIECE_WIDTH * pegs->height / pegs->width, pegs->count,
                             .pegs = TRUE };
  for (int i = 0; i < pegs->count; i++)
    {
      const ShotPeg *peg = &pegs->pegs[i];
      int height = peg->height / zoom_of (rack, peg), usual = rack->board.usual_height;

      if (height >= PEG_SHORT * usual && height <= PEG_TALL * usual)
        height = usual;
      rack->board.bottles[i] = (ShotBottle){ 2 * width * i + width / 2, 0, height, peg->row, 1 };
      rack->loads[i] = peg->load / zoom_of (rack, peg);
      if (peg->full)
        full_loads[n_full++] = rack->loads[i];
      tallest = MAX (tallest, height);
    }
  rack->full_load = shot_float_quantile (full_loads, n_full, 0.5f);
  rack->image = shot_image_new_blank (2 * width * pegs->count, tallest + PIECE_WIDTH);
  for (int i = 0; i < pegs->count; i++)
    {
      rack->board.bottles[i].bottom = tallest + PIECE_WIDTH * 3 / 4;
      copy_stack (rack, backdrop, i);
    }
}

/* Bare rods would only blur the lattice. */
static int
propose_lattices (const Rack *rack, ShotLattice *lattices)
{
  ShotLattice all[SHOT_MAX_LATTICES];
  int count = 0;
  ShotBoard loaded = { &rack->outline, rack->full_load, .pegs = TRUE };

  for (int i = 0; i < rack->board.count; i++)
    if (2 * rack->loads[i] > rack->full_load)
      {
        loaded.bottles[loaded.count] = rack->board.bottles[i];
        loaded.bottles[loaded.count++].height = rack->loads[i];
      }
  /* Those that differ only in their lowest line are one here. */
  for (int i = 0, n = loaded.count > 0 ? shot_lattice_propose (rack->image, &loaded, all) : 0;
       i < n; i++)
    {
      gboolean is_new = TRUE;

      for (int j = 0; j < count; j++)
        is_new &= all[i].pitch != lattices[j].pitch ||
                  fabsf (remainderf (all[i].base - lattices[j].base, all[i].pitch)) > 1;
      if (is_new)
        lattices[count++] = all[i];
    }
  return count;
}

/* Whether @cell of a low stack shows the rod or the plate, and no piece of a higher stack. */
static gboolean
is_hardware (const Rack *rack, const ShotCells *cells, const int *heights, int index, int cell)
{
  const ShotPeg *peg = &rack->pegs->pegs[index];
  ShotColour colour = cells->cells[cell].colour;
  float base = cells->lattice.base * zoom_of (rack, peg);
  float nearest = shot_colour_distance_lit (
      colour, shot_pegs_sample (peg, rack->original, peg->load, peg->height));

  if (cells->lattice.base > cells->lattice.pitch / 4)
    nearest = shot_float_min (
        nearest,
        shot_colour_distance_lit (colour, shot_pegs_sample (peg, rack->original, 0, base)));
  for (int i = 0; i < rack->board.count; i++)
    for (int layer = 0;
         rack->pegs->pegs[i].full && heights[i] > heights[index] && layer < heights[i]; layer++)
      if (shot_cells_distance (cells, cell, cells->first[i] + layer) < nearest)
        return FALSE;
  return nearest < STACK_HARDWARE;
}

/* A bare rod in a row of its own, above the others, is part of a heading. */
static void
leave_out_heading (ShotFill *fill, const ShotPegs *pegs)
{
  int count = 0, last = 0;

  for (int i = 0; i < pegs->count && pegs->pegs[i].row == 0; i++)
    if (!fill->locked[i])
      {
        count++;
        last = i;
      }
  fill->locked[last] |= count == 1 && fill->heights[last] == 0;
}

static void
fill_stacks (ShotFill *fill, const Rack *rack, const ShotCells *cells, float lid)
{
  float pieces[WATER_MAX_BOTTLES];

  *fill = (ShotFill){ 0 };
  for (int i = 0; i < rack->board.count; i++)
    {
      pieces[i] = (rack->loads[i] - cells->lattice.base - lid) / cells->lattice.pitch;
      fill->locked[i] = rack->pegs->pegs[i].ghost;
      if (!fill->locked[i])
        fill->heights[i] =
            CLAMP (shot_float_round (pieces[i]), 0, cells->first[i + 1] - cells->first[i]);
    }
  for (int i = 0; i < rack->board.count; i++)
    {
      int *height = &fill->heights[i];

      while (*height > 0 && *height <= STACK_LOW &&
             is_hardware (rack, cells, fill->heights, i, cells->first[i] + *height - 1))
        (*height)--;
      if (*height > 1)
        fill->odd[cells->first[i] + *height - 1] = fabsf (pieces[i] - *height) > STACK_ODD_HEIGHT;
    }
  leave_out_heading (fill, rack->pegs);
  shot_fills_tell_kinds (fill, cells);
}

/* From the copy back to the original. */
static void
restore (ShotReading *reading, const Rack *rack)
{
  WaterPictureReading *shot = &reading->shot;
  float zoom = rack->pegs->width / PIECE_WIDTH;

  for (guint i = 0; i < shot->level.n_bottles; i++)
    {
      const ShotPeg *peg = &rack->pegs->pegs[reading->sources[i]];
      float width = rack->pegs->width * peg->scale,
            base = reading->lattice.base * zoom * peg->scale;
      float height = shot->boxes[i].height * zoom * peg->scale;

      shot->boxes[i] = (WaterBox){ peg->x + peg->lean * (base + height / 2) - width / 2,
                                   peg->bottom - base - height, width, height };
      /* The counts cannot tell whether what was taken for a plate is one more hidden piece. */
      shot->doubtful[i] |= shot->level.bottles[i].layers[0] == WATER_HIDDEN &&
                           reading->lattice.base >= reading->lattice.pitch;
    }
  shot->pegs = shot->unknown_rule = TRUE;
  /* Whatever sorts the pieces by whole runs sorts them one by one too. */
  shot->level.rule = WATER_RULE_WATER;
  reading->score += SCORE_AREA * logf (zoom * rack->pegs->width / rack->outline.width);
}

/* Letters have stems and bowls as pegs have, but only the colours of the ink and the ground. */
static gboolean
is_lettering (const WaterPictureReading *shot)
{
  int n_vivid = 0;

  for (guint i = 1; i <= shot->n_colours; i++)
    {
      ShotColour colour = shot_colour_from_rgb (shot->rgb[i]);

      n_vivid += hypotf (colour.a, colour.b) > STACK_VIVID;
    }
  return n_vivid < 2;
}

static void
read_lattice (ShotSearch *search, const Rack *rack, ShotLattice lattice)
{
  g_autoptr (ShotCells) cells = shot_search_sample (search, rack->image, &rack->board, lattice);
  float room = rack->full_load - lattice.base;

  for (int n_pieces = (int) (room / lattice.pitch - STACK_MIN_LID);
       cells != NULL && n_pieces >= 2 &&
       room - n_pieces * lattice.pitch <= STACK_MAX_LID * PIECE_WIDTH;
       n_pieces--)
    {
      guint first = search->readings->len;
      ShotFill fill;

      fill_stacks (&fill, rack, cells, room - n_pieces * lattice.pitch);
      shot_search_read_fill (search, cells, &fill);
      for (guint i = search->readings->len; i-- > first;)
        if (is_lettering (&g_array_index (search->readings, ShotReading, i).shot))
          g_array_remove_index (search->readings, i);
        else
          restore (&g_array_index (search->readings, ShotReading, i), rack);
    }
}

/* The lattice says only where pieces meet, not which of those lines is the lowest piece's foot. */
static void
read_bases (ShotSearch *search, const Rack *rack, float pitch, float base)
{
  for (int n = (int) ceilf (STACK_MIN_BASE - base / pitch);
       base + n * pitch <= STACK_MAX_BASE * PIECE_WIDTH; n++)
    read_lattice (search, rack, (ShotLattice){ pitch, base + n * pitch });
}

static void
read_rack (ShotSearch *search, const ShotBackdrop *backdrop, const ShotPegs *pegs, float front)
{
  Rack rack = { pegs, search->image };
  ShotLattice lattices[SHOT_MAX_LATTICES];
  int count;

  rack_init (&rack, backdrop, front);
  *search->effort += rack.image->width * rack.image->height;
  count = propose_lattices (&rack, lattices);
  for (int i = 0; i < count; i++)
    if (lattices[i].pitch >= STACK_THIN * PIECE_WIDTH)
      read_bases (search, &rack, lattices[i].pitch, lattices[i].base);
  /* A fine lattice takes long to read, and more often follows the light and shade on each piece. */
  for (int i = 0; i < count && !shot_search_is_convincing (search); i++)
    if (lattices[i].pitch < STACK_THIN * PIECE_WIDTH)
      {
        read_bases (search, &rack, 2 * lattices[i].pitch, lattices[i].base);
        read_bases (search, &rack, 2 * lattices[i].pitch, lattices[i].base + lattices[i].pitch);
        if (lattices[i].pitch >= STACK_THINNEST * PIECE_WIDTH)
          read_bases (search, &rack, lattices[i].pitch, lattices[i].base);
      }
  g_free (rack.image);
}

/* A plate that hardly stands out may be part of one silhouette and not of the next. This measures
 * each peg down from its tip instead, and says whether that moves any full one. */
static gboolean
hang_from_tips (ShotPegs *pegs)
{
  gboolean moved = FALSE;

  for (ShotPeg *peg = pegs->pegs; peg < pegs->pegs + pegs->count; peg++)
    {
      float drop = pegs->height * peg->girth - peg->height;

      if (fabsf (drop) > (1 - PEG_SHORT) * pegs->height)
        continue;
      moved |= peg->full && fabsf (drop) > STACK_MIN_DROP * pegs->width;
      peg->scale = peg->girth;
      peg->x -= peg->lean * drop;
      peg->bottom += drop;
      peg->height += drop;
      peg->load = peg->load > 0 ? shot_float_max (0, peg->load + drop) : 0;
    }
  return moved;
}

void
shot_stacks_read (ShotSearch *search, const ShotBackdrop *backdrop, const ShotPegs *pegs)
{
  ShotPegs hung = *pegs;

  read_rack (search, backdrop, pegs, STACK_FRONT);
  if (!shot_search_is_convincing (search) && hang_from_tips (&hung))
    read_rack (search, backdrop, &hung, STACK_FRONT);
  /* The middle of a piece may be a hole, or have the rod in front of it. */
  if (!shot_search_is_convincing (search) && *search->effort < search->max_effort)
    read_rack (search, backdrop, pegs, 1);
}
