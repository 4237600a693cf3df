/* Air looks like the background beside the bottle, or like the one colour that is never under
 * another, if the glass is tinted. How like is not known, so several limits are tried. Nothing
 * floats: each bottle is split once, into what it holds and the air above. */
#include "core/water/screenshot/fills.h"

#include "core/water/screenshot/padlocks.h"
#include "core/water/screenshot/weights.h"

typedef struct
{
  const ShotCell *glass; /* a cell of air behind tinted glass, or NULL */
  gboolean opaque;       /* the background does not show through it */
  float limit;
  gboolean at_rim; /* a cell that reaches the rim is air, whatever cork or gloss it shows */
  gboolean pale;   /* a colour may look like air, and show only by its outline or what it bears */
} Air;

/* Negative for a cell that looks like air, and otherwise up to 1. */
static float
solidity (const Air *air, const ShotCell *cell)
{
  const ShotCell *glass = air->glass;
  float distance = glass != NULL ? shot_colour_distance (cell->colour, glass->colour) : INFINITY;

  for (int side = 0; side < 2 && !air->opaque; side++)
    {
      ShotColour behind = cell->beside[side];

      distance = shot_float_min (distance, shot_colour_distance (cell->colour, behind));
      if (glass == NULL)
        continue;
      behind =
          shot_colour_add (behind, shot_colour_add (glass->colour, glass->beside[side], -1), 1);
      distance = shot_float_min (distance, shot_colour_distance (cell->colour, behind));
    }
  if (air->pale && (cell->ringed || (shot_cells_is_white_on_pale (cell) && distance > PALE_LIMIT)))
    return 1;
  return CLAMP (distance / air->limit - 1, FILL_AIR, 1);
}

/* The top cell whose colour most often lies above all others, or NULL. */
static const ShotCell *
find_glass (const ShotCells *cells)
{
  const ShotCell *glass = NULL;
  int most = 0;

  for (int candidate = 0; candidate < cells->board->count; candidate++)
    {
      int top = cells->first[candidate + 1] - 1, votes = 0;

      for (int bottle = 0; bottle < cells->board->count; bottle++)
        for (int i = cells->first[bottle + 1] - 1, vote = 1; i >= cells->first[bottle]; i--)
          if (shot_cells_distance (cells, top, i) >= CELL_ALIKE)
            vote = -1;
          else if (cells->cells[i].glyph.question < QUESTION_FAINT)
            votes += vote;
      if (votes > most)
        {
          most = votes;
          glass = &cells->cells[top];
        }
    }
  return glass;
}

/* A mark is a question mark if those on the same colour are, on the whole; that rescues a blurred
 * one, and passes over a chance likeness among icons. */
static gboolean
is_hidden (const ShotCells *cells, int index)
{
  const ShotCell *cell = &cells->cells[index];
  int clear = 0, others = 0;

  if (!cell->glyph.marked)
    return FALSE;
  for (int i = 0; i < cells->count; i++)
    if ((cells->cells[i].glyph.present || cells->cells[i].questioned) &&
        shot_colour_distance (cell->colour, cells->cells[i].colour) < CELL_ALIKE)
      {
        clear += cells->cells[i].questioned;
        others += !cells->cells[i].questioned && cells->cells[i].glyph.question < QUESTION_FAINT;
      }
  return clear > others;
}

/* A layer in plain view looks like neither air nor a hidden one. */
static void
mark_lookalikes (ShotFill *fill, const ShotCells *cells)
{
  for (int i = 0; i < cells->count; i++)
    for (int j = 0; fill->kinds[i] == SHOT_CELL_COLOUR && !fill->odd[i] && j < cells->count; j++)
      fill->odd[i] =
          fill->kinds[j] != SHOT_CELL_COLOUR &&
          (cells->cells[j].ringed || !cells->cells[i].ringed) &&
          shot_cells_distance (cells, i, j) <
              (shot_cells_is_white_on_pale (&cells->cells[i]) ? PALE_LIMIT : CELL_ALIKE / 2.0f);
}

/* The layer that pours next is shown, so there the mark must speak for itself. */
static void
reveal_top (ShotFill *fill, const ShotCells *cells, int bottle)
{
  int top = cells->first[bottle] + fill->heights[bottle] - 1;

  if (fill->heights[bottle] > 0 && fill->kinds[top] == SHOT_CELL_HIDDEN &&
      !cells->cells[top].questioned && cells->cells[top].glyph.question < QUESTION_FAINT)
    {
      fill->kinds[top] = SHOT_CELL_COLOUR;
      fill->odd[top] = TRUE;
    }
}

static void
fill_bottle (
    ShotFill *fill, const ShotCells *cells, int bottle, const Air *air, const guint8 *hidden)
{
  int first = cells->first[bottle];
  int end = cells->first[bottle + 1];
  float room = (cells->board->bottles[bottle].height - cells->lattice.base) / cells->lattice.pitch;
  float most = 0, sum = 0, best = 0;

  if (air->at_rim && room < end - first + FILL_RIM)
    end--;
  for (int i = first; i < end; i++)
    most = shot_float_max (most, hidden[i] ? 1 : solidity (air, &cells->cells[i]));
  /* Through an empty bottle, a busy background differs a little all the way up. */
  if (most < FILL_SOLID)
    return;
  for (int i = first; i < end; i++)
    {
      float solid = hidden[i] ? 1 : solidity (air, &cells->cells[i]);

      sum += solid;
      if (air->pale ? solid == 1 : sum > best)
        {
          best = sum;
          fill->heights[bottle] = i - first + 1;
        }
    }
  for (int i = first; i < end; i++)
    {
      gboolean held = i - first < fill->heights[bottle];

      if (held)
        fill->kinds[i] = hidden[i] ? SHOT_CELL_HIDDEN : SHOT_CELL_COLOUR;
      fill->odd[i] = held != (hidden[i] || solidity (air, &cells->cells[i]) > 0);
    }
  reveal_top (fill, cells, bottle);
}

static gboolean
is_repeat (const ShotFill *fills, int index)
{
  for (int i = 0; i < index; i++)
    if (memcmp (&fills[i], &fills[index], sizeof *fills) == 0)
      return TRUE;
  return FALSE;
}

int
shot_fills_propose (const ShotCells *cells, ShotFill fills[SHOT_MAX_FILLS])
{
  static const float limits[] = { FILL_USUAL, FILL_DARK, FILL_BUSY, FILL_USUAL };
  const ShotCell *glass = find_glass (cells);
  guint8 hidden[SHOT_MAX_CELLS] = { 0 };
  int count = 0;

  for (int i = 0; i < cells->count; i++)
    hidden[i] = is_hidden (cells, i);
  for (int i = 0; i < SHOT_MAX_FILLS; i++)
    {
      Air air = { .glass = i % 3 > 0 ? glass : NULL,
                  .opaque = i % 3 == 2 && glass != NULL,
                  .at_rim = i / 3 % 2,
                  .limit = limits[i / 6],
                  .pale = i / 6 == 3 };

      fills[count] = (ShotFill){ 0 };
      for (int bottle = 0; bottle < cells->board->count; bottle++)
        fill_bottle (&fills[count], cells, bottle, &air, hidden);
      count += !is_repeat (fills, count);
    }
  for (int i = 0; i < count; i++)
    {
      mark_lookalikes (&fills[i], cells);
      shot_padlocks_mark (&fills[i], cells);
    }
  return count;
}

void
shot_fills_tell_kinds (ShotFill *fill, const ShotCells *cells)
{
  for (int bottle = 0; bottle < cells->board->count; bottle++)
    {
      for (int i = cells->first[bottle]; i < cells->first[bottle] + fill->heights[bottle]; i++)
        fill->kinds[i] = is_hidden (cells, i) ? SHOT_CELL_HIDDEN : SHOT_CELL_COLOUR;
      reveal_top (fill, cells, bottle);
    }
}
