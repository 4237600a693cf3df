/* A colour may fill two bottles, but so do two colours that only a shade or an icon tells apart,
 * and the counts cannot decide. So this looks for one bottle's worth that stands apart. */
#include "core/water/screenshot/twins.h"

#include "core/water/screenshot/weights.h"

#define MAX_GROUP 48

/* The cells of one colour. */
typedef struct
{
  int count;
  int cells[MAX_GROUP];
  float distances[MAX_GROUP][MAX_GROUP];
} Group;

typedef struct
{
  guint64 part; /* a bit for each cell of the group */
  float separation;
} Split;

static void
measure_group (Group *group, const ShotCells *cells, gboolean by_icon)
{
  for (int i = 0; i < group->count; i++)
    for (int j = 0; j <= i; j++)
      {
        int p = group->cells[i], q = group->cells[j];

        group->distances[i][j] = group->distances[j][i] =
            by_icon ? TWINS_GLYPH_WEIGHT *
                          shot_glyph_distance (&cells->cells[p].glyph, &cells->cells[q].glyph)
                    : shot_cells_distance (cells, p, q);
      }
}

/* A bit for each of the @size cells nearest to @seed. */
static guint64
nearest_cells (const Group *group, int seed, int size)
{
  guint64 part = 0;

  for (; size > 0; size--)
    {
      int nearest = -1;

      for (int i = 0; i < group->count; i++)
        if (!(part >> i & 1) &&
            (nearest < 0 || group->distances[seed][i] < group->distances[seed][nearest]))
          nearest = i;
      part |= (guint64) 1 << MAX (nearest, 0);
    }
  return part;
}

/* How many times farther @part is from the rest than cells are from their own side. */
static float
separation (const Group *group, guint64 part)
{
  float sums[2] = { 0 }, pairs[2] = { 0 };

  for (int i = 0; i < group->count; i++)
    for (int j = 0; j < i; j++)
      {
        int across = (part >> i ^ part >> j) & 1;

        sums[across] += group->distances[i][j];
        pairs[across]++;
      }
  return sums[1] / pairs[1] / (sums[0] / shot_float_max (pairs[0], 1) + 1);
}

static void
improve_split (Split *best, const Group *group, const ShotCounts *counts)
{
  for (int size = 2; size <= counts->one_bottle; size++)
    for (int seed = 0;
         counts->fits[size] && counts->fits[group->count - size] && seed < group->count; seed++)
      {
        Split split = { nearest_cells (group, seed, size) };

        split.separation = separation (group, split.part);
        if (split.separation > best->separation)
          *best = split;
      }
}

/* Returns whether it split a new colour off @colour. */
static gboolean
split_colour (ShotPalette *palette, const ShotCells *cells, const ShotCounts *counts, int colour)
{
  Split best = { 0 };
  Group group = { 0 };
  int n_icons = 0, added = palette->n_colours;
  gboolean has_icons;

  for (int i = 0; i < cells->count; i++)
    if (palette->colour_of[i] == colour)
      {
        group.cells[group.count++] = i;
        n_icons += cells->cells[i].glyph.present;
      }
  has_icons = 4 * n_icons > 3 * group.count;
  for (int by_icon = 0; by_icon <= has_icons; by_icon++)
    {
      measure_group (&group, cells, by_icon);
      improve_split (&best, &group, counts);
    }
  for (int i = 0; i < group.count; i++)
    palette->doubtful[group.cells[i]] |=
        best.separation < TWINS_SURELY_APART && (has_icons || best.separation > TWINS_MAYBE_APART);
  if (best.separation < TWINS_APART)
    return FALSE;

  palette->sizes[palette->n_colours++] = 0;
  for (int i = 0; i < group.count; i++)
    if (best.part >> i & 1)
      {
        palette->colour_of[group.cells[i]] = added;
        palette->sizes[added]++;
        palette->sizes[colour]--;
      }
  return TRUE;
}

void
shot_twins_split (ShotPalette *palette, const ShotCells *cells, const ShotCounts *counts)
{
  for (int colour = 0; colour < palette->n_colours; colour++)
    while (palette->sizes[colour] > counts->one_bottle && palette->sizes[colour] <= MAX_GROUP &&
           split_colour (palette, cells, counts, colour))
      continue;
}
