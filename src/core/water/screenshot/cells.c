/* Two cells are compared spot by spot, and the median difference counts. Gloss, shading and icons
 * fall on the same spots in both and cancel; bubbles and noise are outvoted. */
#include "core/water/screenshot/cells.h"

#include "core/water/screenshot/weights.h"

typedef struct
{
  float x, y; /* in bottle widths and in layer heights, from the cell's centre */
} Spot;

typedef struct
{
  const ShotImage *image;
  const ShotOutline *outline;
  const ShotBottle *bottle;
  float pitch;
  float centre; /* above the floor */
} Place;

/* Three rings that fit inside a ball, with half the spots on the outermost, clear of any icon. */
static void
lay_out_spots (Spot spots[SHOT_CELL_SAMPLES])
{
  static const float radii[] = { CELL_INNER_RING, 2 * CELL_INNER_RING, CELL_REACH };

  for (int ring = 0, i = 0; ring < 3; ring++)
    for (int step = 0, steps = 6 * (ring + 1); step < steps; step++)
      {
        float angle = 2 * G_PI * (step + 0.5f) / steps;

        spots[i++] = (Spot){ radii[ring] * sinf (angle), radii[ring] * cosf (angle) };
      }
}

static ShotColour
sample (const Place *place, Spot spot)
{
  return shot_image_at (
      place->image,
      place->bottle->left + shot_float_round (place->outline->width * (0.5f + spot.x)),
      place->bottle->bottom - shot_float_round (place->centre + place->pitch * spot.y));
}

static gboolean
is_clear_of_floor (const Place *place, Spot spot)
{
  const ShotOutline *outline = place->outline;
  float up = place->centre + place->pitch * spot.y - CELL_FLOOR * outline->width;
  float x =
      shot_float_max (0, 1 - outline->width * (CELL_WALL - fabsf (spot.x)) / outline->corner_width);
  float y = shot_float_max (0, 1 - up / outline->corner_height);

  return up > 0 && x * x + y * y <= 1;
}

static ShotColour
sample_beside (const Place *place, float x)
{
  ShotColour colours[7];

  for (int i = 0; i < 7; i++)
    colours[i] = sample (place, (Spot){ x, (i - 3) * 0.1f });
  return shot_colour_median (colours, 7);
}

/* From 0 to 1: how far the row at height @y is from showing @colour. A mark or gloss may cover
 * most of it. */
static float
row_mismatch (const Place *place, float y, ShotColour colour)
{
  float distances[7];

  for (int i = 0; i < 7; i++)
    distances[i] = shot_colour_distance (sample (place, (Spot){ (i - 3) * 0.1f, y }), colour);
  return CLAMP (shot_float_quantile (distances, 7, CELL_ROW_RANK) / CELL_MISMATCH -
                    CELL_MISMATCH_FLOOR,
                0, 1);
}

static float
background_mismatch (const ShotCell *cell, const Place *place, float y)
{
  return shot_float_min (row_mismatch (place, y, cell->beside[0]),
                         row_mismatch (place, y, cell->beside[1]));
}

static void
measure_purity (ShotCell *cell, const Place *place)
{
  for (int row = 0; row < 8; row++)
    {
      float y = (row - 3.5f) * 0.11f;
      float mismatch =
          is_clear_of_floor (place, (Spot){ 0, y }) ? row_mismatch (place, y, cell->colour) : 0;

      /* The background shows between balls. */
      if (mismatch > 0 && fabsf (y) > CELL_BALL_END)
        mismatch =
            shot_float_min (mismatch, CELL_BACKDROP_COST + background_mismatch (cell, place, y));
      cell->impurity += mismatch / 8;
    }
  for (int row = 0; row < 3; row++)
    cell->spill +=
        (1 - row_mismatch (place, CELL_SPILL_FROM + CELL_SPILL_STEP * row, cell->colour)) / 3;
}

/* Whether a line from the centre towards (@dx, @dy) crosses an outline. A streak of gloss does not
 * count: it shows level with the centre too. */
static gboolean
meets_outline (const ShotCell *cell, const Place *place, float dx, float dy)
{
  for (int radius = RING_FROM * place->pitch; radius <= RING_TO * place->pitch; radius++)
    {
      Spot spot = { dx * radius / place->outline->width, dy * radius / place->pitch };
      ShotColour colour = sample (place, spot);

      if (fabsf (spot.x) < RING_MAX_X &&
          shot_colour_distance (colour, cell->colour) > RING_CONTRAST &&
          (dx == 0 ||
           shot_colour_distance (colour, sample (place, (Spot){ spot.x, 0 })) > RING_CONTRAST))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_ringed (const ShotCell *cell, const Place *place)
{
  for (int i = 0; i < 4; i++)
    if (!meets_outline (cell, place, (i & 1 ? 1 : -1) / G_SQRT2, (i & 2 ? -1 : 1) / G_SQRT2))
      return FALSE;
  return meets_outline (cell, place, 0, 1) && meets_outline (cell, place, 0, -1);
}

gboolean
shot_cells_is_white_on_pale (const ShotCell *cell)
{
  return cell->beside[0].l > PALE && cell->colour.l > cell->beside[0].l - PALE_LIMIT;
}

/* Where the lattice is a little off, the window cuts a question mark, or takes in part of the next.
 */
static gboolean
is_questioned (const ShotCell *cell, const Place *place)
{
  float width = place->outline->width;
  ShotGlyph glyph = cell->glyph;

  for (int shift = -1; shift <= 1 && cell->glyph.marked && glyph.question <= QUESTION_CLEAR;
       shift++)
    shot_glyph_find (&glyph, place->image, cell->colour, place->bottle->left + width / 2,
                     place->bottle->bottom - place->centre + GLYPH_SHIFT * shift * place->pitch,
                     GLYPH_WIDTH * width, GLYPH_TIGHT * place->pitch);
  return glyph.question > QUESTION_CLEAR;
}

static void
read_cell (ShotCell *cell, const Place *place, const Spot *spots, float outside)
{
  ShotColour inside[SHOT_CELL_SAMPLES];
  float width = place->outline->width;
  int n_inside = 0;

  for (int i = 0; i < SHOT_CELL_SAMPLES; i++)
    {
      cell->samples[i] = sample (place, spots[i]);
      if (is_clear_of_floor (place, spots[i]))
        {
          cell->inside |= (guint64) 1 << i;
          inside[n_inside++] = cell->samples[i];
        }
    }
  cell->colour = shot_colour_median (inside, n_inside);
  for (int i = 0; i < 2; i++)
    {
      cell->beside[i] = sample_beside (place, i ? outside : -outside);
      cell->sides[i] = sample (place, (Spot){ i ? CELL_REACH : -CELL_REACH, 0 });
    }
  for (int i = 0; i < 4; i++)
    cell->corners[i] = sample (
        place, (Spot){ i & 1 ? CELL_REACH : -CELL_REACH, i & 2 ? CELL_CORNER : -CELL_CORNER });
  measure_purity (cell, place);
  cell->ringed = is_ringed (cell, place);
  shot_glyph_find (&cell->glyph, place->image, cell->colour, place->bottle->left + width / 2,
                   place->bottle->bottom - place->centre, GLYPH_WIDTH * width,
                   GLYPH_HEIGHT * place->pitch);
  cell->questioned = is_questioned (cell, place);
}

static float
compare_cells (const ShotCell *p, const ShotCell *q)
{
  float differences[SHOT_CELL_SAMPLES], plain = shot_colour_distance (p->colour, q->colour);
  float by_spot;
  guint64 shared = p->inside & q->inside;
  int count = 0;

  if (plain > CELL_DIFFERENT || shared == 0)
    return plain;
  for (int i = 0; i < SHOT_CELL_SAMPLES; i++)
    if (shared >> i & 1)
      differences[count++] = shot_colour_distance (p->samples[i], q->samples[i]);
  by_spot = shot_float_quantile (differences, count, 0.5f);
  /* Shading that is a pixel out of line differs at every spot, but not on the whole. */
  return CLAMP (plain, by_spot / 2, by_spot);
}

/* How far from a bottle's middle the background shows, in bottle widths. */
static float
measure_outside (const ShotBoard *board)
{
  float outside = CELL_OUTSIDE;

  for (int i = 1; i < board->count; i++)
    if (board->bottles[i].row == board->bottles[i - 1].row)
      outside =
          shot_float_min (outside, 0.5f * (board->bottles[i].left - board->bottles[i - 1].left) /
                                       board->outline->width);
  return outside;
}

ShotCells *
shot_cells_new (const ShotImage *image, const ShotBoard *board, ShotLattice lattice)
{
  ShotCells *self = g_new0 (ShotCells, 1);
  float outside = measure_outside (board);
  Spot spots[SHOT_CELL_SAMPLES];

  self->image = image;
  self->board = board;
  self->lattice = lattice;
  for (int i = 0; i < board->count; i++)
    {
      /* The top layer may reach into a shoulder, above the walls. */
      int n_cells = (int) ((board->bottles[i].height - lattice.base) / lattice.pitch + 0.4f);

      self->count += CLAMP (n_cells, 1, WATER_MAX_LAYERS);
      self->first[i + 1] = self->count;
    }

  lay_out_spots (spots);
  self->cells = g_new0 (ShotCell, self->count);
  for (int i = 0; i < board->count; i++)
    for (int cell = self->first[i]; cell < self->first[i + 1]; cell++)
      {
        Place place = { image, board->outline, &board->bottles[i], lattice.pitch,
                        lattice.base + (cell - self->first[i] + 0.5f) * lattice.pitch };

        read_cell (&self->cells[cell], &place, spots, outside);
      }

  self->distances = g_new0 (float, (gsize) self->count * self->count);
  for (int p = 0; p < self->count; p++)
    for (int q = 0; q < p; q++)
      self->distances[p * self->count + q] = self->distances[q * self->count + p] =
          compare_cells (&self->cells[p], &self->cells[q]);
  return self;
}

void
shot_cells_free (ShotCells *self)
{
  g_free (self->cells);
  g_free (self->distances);
  g_free (self);
}
