#include "core/water/screenshot/readings.h"

#include "core/water/screenshot/closed.h"
#include "core/water/screenshot/score.h"
#include "core/water/screenshot/twins.h"
#include "core/water/screenshot/weights.h"

/* How many more layers than usual @bottle holds. */
static int
extra_layers (const ShotCells *cells, int bottle)
{
  return shot_float_round ((cells->board->bottles[bottle].height - cells->board->usual_height) /
                           cells->lattice.pitch);
}

static WaterBox
locate_layers (const ShotCells *cells, const ShotBottle *found, int capacity)
{
  int height = shot_float_round (capacity * cells->lattice.pitch);

  return (WaterBox){ found->left, found->bottom - shot_float_round (cells->lattice.base) - height,
                     cells->board->outline->width, height };
}

/* They come last for now. */
static void
place_covered (ShotReading *self, const ShotCells *cells)
{
  WaterPictureReading *shot = &self->shot;

  for (; self->n_covered < cells->board->n_covers; self->n_covered++)
    {
      ShotBottle found = shot_board_locate_covered (cells->board, self->n_covered);
      WaterBottle *bottle = &shot->level.bottles[shot->level.n_bottles];

      *bottle = (WaterBottle){ self->capacity, self->capacity };
      memset (bottle->layers, WATER_HIDDEN, self->capacity);
      shot->boxes[shot->level.n_bottles++] = locate_layers (cells, &found, self->capacity);
      self->n_hidden += self->capacity;
    }
}

/* Everything but the colours. FALSE where a bottle is past the limit. */
static gboolean
place_bottles (ShotReading *self, const ShotCells *cells, const ShotFill *fill)
{
  WaterPictureReading *shot = &self->shot;
  int row = -1;

  for (int source = 0; source < cells->board->count; source++)
    {
      const ShotBottle *found = &cells->board->bottles[source];
      int capacity = MAX (1, self->capacity + extra_layers (cells, source));
      guint i = shot->level.n_bottles;

      if (fill->locked[source])
        continue;
      if (capacity > WATER_MAX_LAYERS)
        return FALSE;
      shot->level.n_bottles++;
      shot->level.bottles[i] = (WaterBottle){ capacity, fill->heights[source] };
      shot->boxes[i] = locate_layers (cells, found, capacity);
      shot->n_rows += found->row != row;
      shot->row_lengths[shot->n_rows - 1]++;
      self->sources[i] = source;
      row = found->row;
    }
  if (self->capacity > WATER_MAX_LAYERS)
    return FALSE;
  place_covered (self, cells);
  return TRUE;
}

static void
allow_counts (ShotCounts *counts, const ShotReading *self)
{
  const WaterLevel *level = &self->shot.level;
  int total = 0;

  *counts = (ShotCounts){ { TRUE } };
  for (guint i = 0; i < level->n_bottles; i++)
    {
      int capacity = level->bottles[i].capacity;

      for (int count = total; count >= 0; count--)
        counts->fits[count + capacity] |= counts->fits[count];
      total += capacity;
      counts->one_bottle = MAX (counts->one_bottle, capacity);
    }
  counts->exact = self->n_hidden == 0 && total == counts->one_bottle * (int) level->n_bottles;
  /* The rest of a colour may be hidden. */
  for (int count = 1; self->n_hidden > 0 && count < counts->one_bottle; count++)
    counts->fits[count] = TRUE;
}

/* A ball leaves the corners of its cell bare. Liquid may be shaded towards the walls, so a corner
 * is held against the side next to it too, unless that is clear of the ball as well. */
static gboolean
is_ball (const ShotCell *cell)
{
  int n_bare = 0;

  for (int i = 0; i < 4; i++)
    {
      ShotColour side = cell->sides[i & 1];
      float shading = shot_colour_distance (side, cell->colour);

      if (shading > BALL_MAX_SHADING ||
          shading > 2 * shot_colour_distance (side, cell->beside[i & 1]))
        side = cell->colour;
      n_bare += shot_float_min (shot_colour_distance (cell->corners[i], side),
                                shot_colour_distance (cell->corners[i], cell->colour)) > BALL_BARE;
    }
  return n_bare >= 3;
}

/* A hidden ball is often too close to the backdrop in colour to have a vote. */
static WaterRule
choose_rule (const ShotCells *cells, const ShotFill *fill)
{
  int votes = 0;

  for (int i = 0; i < cells->count; i++)
    if (fill->kinds[i] == SHOT_CELL_COLOUR)
      votes += is_ball (&cells->cells[i]) ? 1 : -1;
  return votes > 0 ? WATER_RULE_BALL : WATER_RULE_WATER;
}

static guint32
typical_rgb (const ShotCells *cells, const ShotFill *fill, const ShotPalette *palette, int colour)
{
  ShotColour colours[SHOT_MAX_SAMPLES];
  int count = 0;

  for (int i = 0; i < cells->count && count < SHOT_MAX_SAMPLES; i++)
    if (fill->kinds[i] == SHOT_CELL_COLOUR && palette->colour_of[i] == colour)
      colours[count++] = cells->cells[i].colour;
  return shot_colour_to_rgb (shot_colour_medoid (colours, count));
}

/* Numbers the colours in order of appearance, so that equal readings are equal levels. */
static void
pour_layers (ShotReading *self,
             const ShotCells *cells,
             const ShotFill *fill,
             const ShotPalette *palette)
{
  WaterPictureReading *shot = &self->shot;
  WaterColour numbers[WATER_MAX_COLOURS] = { 0 };

  for (guint i = 0; i < shot->level.n_bottles - self->n_covered; i++)
    for (int layer = 0; layer < shot->level.bottles[i].height; layer++)
      {
        int cell = cells->first[self->sources[i]] + layer, colour = palette->colour_of[cell];

        shot->level.bottles[i].layers[layer] = WATER_HIDDEN;
        if (fill->kinds[cell] == SHOT_CELL_HIDDEN)
          continue;
        if (numbers[colour] == 0)
          {
            numbers[colour] = ++shot->n_colours;
            shot->rgb[shot->n_colours] = typical_rgb (cells, fill, palette, colour);
          }
        shot->level.bottles[i].layers[layer] = numbers[colour];
        shot->doubtful[i] |= palette->doubtful[cell] << layer;
      }
}

/* Takes from @spare, which counts bottles by capacity, the set with the least room for @count
 * layers, and returns the room left over. Returns -1, taking none, if that would be over @slack. */
static int
take_bottles (int *spare, int count, int slack)
{
  guint8 last[SHOT_MAX_CELLS + 1] = { 0 }; /* the capacity that completes each sum */
  int limit = MIN (count + slack, SHOT_MAX_CELLS), room = count;

  for (int capacity = WATER_MAX_LAYERS; capacity > 0; capacity--)
    for (int i = 0; i < spare[capacity]; i++)
      for (int sum = limit; sum >= capacity; sum--)
        if (last[sum] == 0 && (sum == capacity || last[sum - capacity] != 0))
          last[sum] = capacity;
  while (room <= limit && last[room] == 0)
    room++;
  if (room > limit)
    return -1;
  for (int sum = room; sum > 0; sum -= last[sum])
    spare[last[sum]]--;
  return room - count;
}

/* Gives each colour bottles of its own, and doubts those that get none. With hidden layers, a
 * colour need only have room. */
static void
mark_misfits (ShotReading *self)
{
  WaterPictureReading *shot = &self->shot;
  gboolean misfit[WATER_HIDDEN + 1] = { FALSE };
  int spare[WATER_MAX_LAYERS + 1] = { 0 }, unspent = self->n_hidden;

  for (guint i = 0; i < shot->level.n_bottles; i++)
    spare[shot->level.bottles[i].capacity]++;
  for (guint colour = 1; colour <= shot->n_colours; colour++)
    {
      int count = water_level_count (&shot->level, colour);
      int lent = take_bottles (spare, count, MIN (unspent, WATER_MAX_LAYERS));

      misfit[colour] = lent < 0;
      if (misfit[colour])
        self->n_misfits += count;
      else
        unspent -= lent;
    }
  for (guint i = 0; i < shot->level.n_bottles; i++)
    for (int layer = 0; layer < shot->level.bottles[i].height; layer++)
      shot->doubtful[i] |= misfit[shot->level.bottles[i].layers[layer]] << layer;
}

static gboolean
is_astray (const ShotBoard *board, int bottle)
{
  for (int i = 0; i < board->n_covers; i++)
    if (ABS (shot_board_locate_covered (board, i).bottom - board->bottles[bottle].bottom) <=
        COVER_FOOT_SLACK * board->usual_height)
      return FALSE;
  for (int i = 0; i < board->count; i++)
    if (i != bottle && ABS (board->bottles[i].bottom - board->bottles[bottle].bottom) <=
                           board->outline->width / READING_ROW_SLACK)
      return FALSE;
  return TRUE;
}

static void
mark_odd_bottles (ShotReading *self, const ShotCells *cells, const ShotFill *fill)
{
  for (guint i = 0; i < self->shot.level.n_bottles - self->n_covered; i++)
    {
      const WaterBottle *bottle = &self->shot.level.bottles[i];
      int source = self->sources[i], first = cells->first[source], next = source + 1;
      gboolean astray = is_astray (cells->board, source);
      guint16 top = 1U << (bottle->capacity - 1);

      for (int layer = 0; layer < MIN (bottle->capacity, cells->first[next] - first); layer++)
        self->shot.doubtful[i] |= fill->odd[first + layer] << layer;
      self->n_astray += astray;
      if (bottle->height > 0 && bottle->layers[bottle->height - 1] == WATER_HIDDEN)
        self->shot.doubtful[i] |= 1U << (bottle->height - 1);
      /* Unless it is full and stands in line, an unusual height may be a misplaced end. */
      if (bottle->capacity != self->capacity && (bottle->height < bottle->capacity || astray))
        self->shot.doubtful[i] |= top;
      /* A bottle of full size that was left out for its badge may be in play after all. */
      if (next < cells->board->count && fill->locked[next] && extra_layers (cells, next) == 0)
        self->shot.doubtful[i] |= top;
    }
}

static gboolean
read_level (ShotReading *self,
            const ShotCells *cells,
            const ShotFill *fill,
            const ShotPaletteTree *tree,
            float tolerance)
{
  ShotCounts counts;
  ShotPalette palette;

  if (!place_bottles (self, cells, fill))
    return FALSE;
  allow_counts (&counts, self);
  shot_palette_choose (&palette, tree, &counts, tolerance);
  shot_twins_split (&palette, cells, &counts);
  if (palette.n_colours > WATER_MAX_COLOURS)
    return FALSE;
  self->strain = palette.strain;
  self->overruled = shot_palette_mark_overruled (&palette, tree);
  pour_layers (self, cells, fill, &palette);
  mark_misfits (self);
  mark_odd_bottles (self, cells, fill);
  self->shot.level.rule = choose_rule (cells, fill);
  return TRUE;
}

int
shot_readings_add (GArray *readings, const ShotCells *cells, const ShotFill *fill)
{
  /* The second is for when the first may have split a colour. */
  static const float tolerances[] = { PALETTE_TIGHT, PALETTE_LOOSE };
  int members[SHOT_MAX_CELLS], n_known = 0, n_hidden = 0, least = 2, most, passes = 2;
  g_autofree ShotPaletteTree *tree = NULL;

  for (int bottle = 0; bottle < cells->board->count; bottle++)
    for (int layer = 0; layer < fill->heights[bottle] && !fill->locked[bottle]; layer++)
      {
        if (fill->kinds[cells->first[bottle] + layer] == SHOT_CELL_HIDDEN)
          n_hidden++;
        else
          members[n_known++] = cells->first[bottle] + layer;
        least = MAX (least, layer + 1 - extra_layers (cells, bottle));
      }
  if (n_known < 2 || 1 - shot_score_faults (cells, fill) < QUALITY_LEAST)
    return 0;

  tree = shot_palette_tree_new (cells, members, n_known);
  most = CLAMP ((int) (shot_cells_room (cells) + 0.3f), least, least + READING_MAX_UNFILLED);
  for (int capacity = least; capacity <= most; capacity++)
    for (gsize i = 0; i < G_N_ELEMENTS (tolerances); i++)
      {
        ShotReading reading = {
          .lattice = cells->lattice, .capacity = capacity, .n_known = n_known, .n_hidden = n_hidden
        };

        passes++;
        if (!read_level (&reading, cells, fill, tree, tolerances[i]))
          continue;
        shot_score_reading (&reading, cells, fill);
        if (reading.quality >= QUALITY_LEAST &&
            (reading.n_covered == 0 ||
             shot_closed_settle (&reading.shot, cells->board, reading.sources)))
          g_array_append_val (readings, reading);
        if (reading.n_misfits == 0 && reading.n_covered == 0)
          break;
      }
  return passes * n_known * n_known;
}
