#include "core/water/screenshot/padlocks.h"

#include "core/water/screenshot/weights.h"

static gboolean
has_twin_elsewhere (const ShotCells *cells, const ShotFill *fill, int bottle, int index)
{
  for (int other = 0; other < cells->board->count; other++)
    for (int i = 0; other != bottle && fill->heights[other] > 1 && i < fill->heights[other]; i++)
      if (shot_cells_distance (cells, index, cells->first[other] + i) < CELL_ALIKE)
        return TRUE;
  return FALSE;
}

/* Looks all the way up, since a badge pays no heed to the lattice. */
static gboolean
has_badge (const ShotCells *cells, int bottle)
{
  const ShotBottle *found = &cells->board->bottles[bottle];
  int width = cells->board->outline->width;

  for (int up = width / 2; up < found->height; up += width / 5)
    {
      int x = found->left + width / 2, y = found->bottom - up;
      ShotColour around[8];
      ShotGlyph glyph;

      for (int i = 0; i < 8; i++)
        around[i] = shot_image_at (
            cells->image, x + shot_float_round (BADGE_AROUND * width * cosf (i * G_PI / 4)),
            y + shot_float_round (BADGE_AROUND * width * sinf (i * G_PI / 4)));
      shot_glyph_find (&glyph, cells->image, shot_colour_median (around, 8), x, y,
                       BADGE_WIDTH * width, BADGE_HEIGHT * width);
      if (glyph.bold)
        return TRUE;
    }
  return FALSE;
}

/* Whether every later bottle on the board is locked. */
static gboolean
comes_last (const ShotCells *cells, const ShotFill *fill, int bottle)
{
  while (++bottle < cells->board->count)
    if (!fill->locked[bottle])
      return FALSE;
  return TRUE;
}

/* A bottle on offer holds none of the level's colours, and bears a padlock or a plus. A button
 * that passes for a bottle holds several colours that are found nowhere else. */
static gboolean
is_locked (const ShotCells *cells, const ShotFill *fill, int bottle)
{
  gboolean stub = 2 * cells->board->bottles[bottle].height < cells->board->usual_height;
  int first = cells->first[bottle], height = fill->heights[bottle];
  gboolean mixed = FALSE;

  for (int i = first; i < first + height; i++)
    {
      if (fill->kinds[i] == SHOT_CELL_HIDDEN ? !stub : has_twin_elsewhere (cells, fill, bottle, i))
        return FALSE;
      mixed |= shot_cells_distance (cells, first, i) > 2 * CELL_ALIKE;
    }
  if (height == 0)
    return stub ? cells->cells[first].glyph.marked || has_badge (cells, bottle)
                : comes_last (cells, fill, bottle) && has_badge (cells, bottle);
  return stub || (mixed && cells->board->count > BADGE_MIN_BOARD &&
                  memchr (fill->kinds, SHOT_CELL_HIDDEN, cells->count) == NULL);
}

/* Empty glass looks the same all over a board. Walls that are far fainter than the rest are lines
 * in the backdrop, or those of a ghosted spare. */
static gboolean
is_phantom (const ShotCells *cells, const ShotFill *fill, int bottle)
{
  const ShotBoard *board = cells->board;
  float others[WATER_MAX_BOTTLES];
  int count = 0;

  if (fill->heights[bottle] > 0)
    return FALSE;
  for (int i = 0; i < board->count; i++)
    if (i != bottle && cells->lattice.base + fill->heights[i] * cells->lattice.pitch <
                           board->bottles[i].height - board->outline->width)
      others[count++] = board->bottles[i].glass;
  return count > 0 &&
         board->bottles[bottle].glass < PHANTOM_GLASS * shot_float_quantile (others, count, 0.5f);
}

void
shot_padlocks_mark (ShotFill *fill, const ShotCells *cells)
{
  /* Backwards, for comes_last(). */
  for (int bottle = cells->board->count - 1; bottle >= 0; bottle--)
    fill->locked[bottle] = is_phantom (cells, fill, bottle) || is_locked (cells, fill, bottle);
}
