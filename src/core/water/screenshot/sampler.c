/* The user vouches for the bottles, so nothing is refused and none is left out. What remains open
 * is where the layers lie in each box, and which of them are air: the reader's own stages offer the
 * choices, and its score picks among them. */
#include "core/water/screenshot/sampler.h"

#include "core/water/screenshot/fills.h"
#include "core/water/screenshot/lineup.h"
#include "core/water/screenshot/palette.h"
#include "core/water/screenshot/score.h"
#include "core/water/screenshot/twins.h"

#define USUAL_CAPACITY 4
#define LEAST_SHARE 0.55f   /* of a box's height that a full bottle's layers take */
#define MAX_EFFORT 30000000 /* pairs of cells compared, which bounds the time */

typedef struct
{
  const ShotLineup *lineup;
  int capacity; /* or 0 */
  gint64 effort;
  ShotReading best;
} Search;

static void
take_colours (ShotReading *reading,
              const ShotCells *cells,
              const ShotFill *fill,
              const ShotPalette *palette)
{
  WaterPictureReading *shot = &reading->shot;

  shot->n_colours = palette->n_colours;
  for (int i = 0; i < cells->board->count; i++)
    for (int layer = 0; layer < fill->heights[i]; layer++)
      {
        int cell = cells->first[i] + layer, colour = palette->colour_of[cell];

        if (fill->kinds[cell] == SHOT_CELL_HIDDEN)
          continue;
        shot->level.bottles[i].layers[layer] = colour + 1;
        shot->doubtful[i] |= palette->doubtful[cell] << layer;
        if (shot->rgb[colour + 1] == 0)
          shot->rgb[colour + 1] = shot_colour_to_rgb (cells->cells[cell].colour);
      }
}

/* Every layer that is not air starts out hidden. Lists in @members the cells that show a colour. */
static void
take_heights (ShotReading *reading, const ShotCells *cells, ShotFill *fill, int *members)
{
  WaterLevel *level = &reading->shot.level;

  level->n_bottles = cells->board->count;
  for (int i = 0; i < cells->board->count; i++)
    {
      fill->locked[i] = FALSE;
      while (fill->heights[i] > reading->capacity)
        fill->kinds[cells->first[i] + --fill->heights[i]] = SHOT_CELL_AIR;
      level->bottles[i] = (WaterBottle){ reading->capacity, fill->heights[i] };
      memset (level->bottles[i].layers, WATER_HIDDEN, fill->heights[i]);
      for (int cell = cells->first[i]; cell < cells->first[i] + fill->heights[i]; cell++)
        if (fill->kinds[cell] == SHOT_CELL_HIDDEN)
          reading->n_hidden++;
        else
          members[reading->n_known++] = cell;
    }
}

static void
read_fill (Search *search, const ShotCells *cells, ShotFill fill, int capacity)
{
  static const float tolerances[] = { 9, 16 };
  ShotReading filled = { .lattice = cells->lattice, .capacity = capacity };
  ShotCounts counts = { .one_bottle = capacity };
  g_autofree ShotPaletteTree *tree = NULL;
  int members[SHOT_MAX_CELLS];

  take_heights (&filled, cells, &fill, members);
  if (filled.n_known < 2)
    return;
  for (int count = 0; count <= filled.n_known; count++)
    counts.fits[count] = count % capacity == 0 || (filled.n_hidden > 0 && count < capacity);
  tree = shot_palette_tree_new (cells, members, filled.n_known);
  search->effort += 4 * filled.n_known * filled.n_known;

  for (gsize i = 0; i < G_N_ELEMENTS (tolerances); i++)
    {
      ShotReading reading = filled;
      ShotPalette palette;

      shot_palette_choose (&palette, tree, &counts, tolerances[i]);
      shot_twins_split (&palette, cells, &counts);
      if (palette.n_colours > WATER_MAX_COLOURS)
        continue;
      take_colours (&reading, cells, &fill, &palette);
      for (int colour = 0; colour < palette.n_colours; colour++)
        reading.n_misfits += counts.fits[palette.sizes[colour]] ? 0 : palette.sizes[colour];
      reading.strain = palette.strain;
      shot_score_reading (&reading, cells, &fill);
      if (reading.quality > search->best.quality)
        search->best = reading;
    }
}

static gboolean
suits (const Search *search, ShotLattice lattice, int capacity)
{
  float share = capacity * lattice.pitch / search->lineup->board.usual_height;

  return (search->capacity == 0 ? capacity > 1 : capacity == search->capacity) &&
         share >= LEAST_SHARE;
}

static void
read_lattice (Search *search, ShotLattice lattice)
{
  g_autoptr (ShotCells) cells = NULL;
  g_autofree ShotFill *fills = g_new (ShotFill, SHOT_MAX_FILLS);
  int n_fills;

  if (search->effort > MAX_EFFORT)
    return;
  cells = shot_cells_new (search->lineup->image, &search->lineup->board, lattice);
  n_fills = shot_fills_propose (cells, fills);
  search->effort += (4 + n_fills) * cells->count * cells->count;
  for (int capacity = cells->first[1]; capacity > 0; capacity--)
    for (int i = 0; i < n_fills && suits (search, lattice, capacity); i++)
      if (search->effort <= MAX_EFFORT)
        read_fill (search, cells, fills[i], capacity);
}

/* From the bottle's box, as the user gave it, to where its layers lie. */
static WaterBox
trim_box (WaterBox box, const ShotLineup *lineup, const ShotReading *reading)
{
  float scale = (float) box.height / lineup->board.usual_height;
  int width = MAX (1, shot_float_round (box.width * lineup->narrowing));
  int height = MAX (1, shot_float_round (reading->capacity * reading->lattice.pitch * scale));

  return (WaterBox){ box.x + (box.width - width) / 2,
                     box.y + box.height - shot_float_round (reading->lattice.base * scale) - height,
                     width, height };
}

void
shot_sampler_read (const ShotImage *image,
                   const ShotPlaces *places,
                   guint capacity,
                   WaterPictureReading *result)
{
  g_autoptr (ShotLineup) lineup = shot_lineup_new (image, places);
  int assumed = capacity > 0 ? (int) capacity : USUAL_CAPACITY;
  ShotLattice even = { (float) lineup->board.usual_height / assumed }, lattices[SHOT_MAX_LATTICES];
  Search search = { lineup, (int) capacity,
                    .best = { .lattice = even, .capacity = assumed, .quality = -INFINITY } };

  /* Where nothing at all can be made out, the bottles are empty. */
  while (search.best.shot.level.n_bottles < places->count)
    water_level_add_bottle (&search.best.shot.level, assumed);
  read_lattice (&search, even);
  for (int i = 0, n = shot_lattice_propose (lineup->image, &lineup->board, lattices); i < n; i++)
    read_lattice (&search, lattices[i]);

  *result = search.best.shot;
  result->n_rows = places->rows.count;
  memcpy (result->row_lengths, places->rows.lengths, sizeof result->row_lengths);
  for (guint i = 0; i < places->count; i++)
    result->boxes[i] = trim_box (places->boxes[i], lineup, &search.best);
}
