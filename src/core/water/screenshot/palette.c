#include "core/water/screenshot/palette.h"

#include "core/water/screenshot/float.h"

#include <string.h>

/* Distances between pieces. */
#define SAME SHOT_INSPECTOR_SAME_COLOUR
#define NEVER_SAME 22.0f
#define PER_ODDS 1.6f /* that one unit of log odds is worth */
#define NEAR_TIE 2.0f /* a piece that is only this much nearer to its own colour is in doubt */
#define STRANGER                                                                                   \
  12.0f /* and so is one this far from its own, or alone and this near to another                  \
         */
#define TWO_COLOURS 17.0f /* and two that are given one colour though this far apart */

/* In log odds. */
#define BLURRED 3.0f /* for colours that are as wide as they are apart */
#define FORCED 2.0f

#define TAG_SLACK 0.55f /* a tag is not behind glass, so it may look less like its liquid */
#define BALANCING_ROUNDS 4

/* The weights of squared differences under glare. That of chroma falls as the colour gets stronger.
 */
#define GLARE_LIGHTNESS 0.3f
#define GLARE_HUE 0.6f
#define GLARE_CHROMA 0.06f

static float
measure_distance (const ShotPiece *one, const ShotPiece *other, gboolean glare)
{
  const float *p = one->colour, *q = other->colour;
  float lightness = shot_float_square (p[0] - q[0]);
  float tint = shot_float_square (p[1] - q[1]) + shot_float_square (p[2] - q[2]);

  if (glare)
    {
      float p_chroma = hypotf (p[1], p[2]), q_chroma = hypotf (q[1], q[2]);
      float chroma = shot_float_square (p_chroma - q_chroma);
      float paling = 1 + GLARE_CHROMA * shot_float_min (p_chroma, q_chroma);

      lightness *= GLARE_LIGHTNESS;
      tint = GLARE_HUE * shot_float_max (tint - chroma, 0) + chroma / (paling * paling);
    }
  return sqrtf (lightness + tint) * (one->is_tag != other->is_tag ? TAG_SLACK : 1);
}

ShotPalette *
shot_palette_new (const ShotPiece *const *pieces, int count, gboolean glare)
{
  ShotPalette *self = g_malloc (sizeof *self + sizeof (float) * count * count);

  self->count = count;
  for (int i = 0; i < count; i++)
    for (int j = 0; j <= i; j++)
      *shot_palette_at (self, i, j) = *shot_palette_at (self, j, i) =
          measure_distance (pieces[i], pieces[j], glare);
  return self;
}

/* Clustering by average linkage. A group goes by the number of one of its pieces. */
typedef struct
{
  ShotPalette *between;
  int group_of[SHOT_PALETTE_MAX_PIECES];
  int sizes[SHOT_PALETTE_MAX_PIECES]; /* 0 for a number that is no group's */
  int nearest[SHOT_PALETTE_MAX_PIECES];
} Tree;

static float
get_gap (const Tree *tree, int group)
{
  int other = tree->nearest[group];

  return other < 0 ? INFINITY : *shot_palette_at (tree->between, group, other);
}

static void
find_nearest (Tree *tree, int group)
{
  tree->nearest[group] = -1;
  for (int other = 0; other < tree->between->count; other++)
    if (other != group && tree->sizes[other] > 0 &&
        *shot_palette_at (tree->between, group, other) < get_gap (tree, group))
      tree->nearest[group] = other;
}

static void
join_nearest (Tree *tree, int group)
{
  int other = tree->nearest[group], count = tree->between->count;
  float share = (float) tree->sizes[other] / (tree->sizes[group] + tree->sizes[other]);

  tree->sizes[group] += tree->sizes[other];
  tree->sizes[other] = 0;
  for (int i = 0; i < count; i++)
    {
      float *distance = shot_palette_at (tree->between, group, i);

      *distance += share * (*shot_palette_at (tree->between, other, i) - *distance);
      *shot_palette_at (tree->between, i, group) = *distance;
      if (tree->group_of[i] == other)
        tree->group_of[i] = group;
    }
  for (int i = 0; i < count; i++)
    if (tree->sizes[i] > 0 && (tree->nearest[i] == group || tree->nearest[i] == other))
      find_nearest (tree, i);
}

/* The cost of colours that are up to @widest across, and as little as @gap apart. */
static float
weigh_spread (float widest, float gap)
{
  return (shot_float_max (widest - SAME, 0) + shot_float_max (SAME - gap, 0)) / PER_ODDS +
         BLURRED * shot_float_min ((widest + 0.3f) / (gap + 0.3f), 1);
}

/* @widest is the distance across the last join, and @gap that across the next. */
static void
add_grouping (GArray *groupings, const Tree *tree, float widest, float gap)
{
  guint8 numbers[SHOT_PALETTE_MAX_PIECES] = { 0 };
  ShotGrouping grouping = { weigh_spread (widest, gap) };

  for (int i = 0; i < tree->between->count; i++)
    {
      if (numbers[tree->group_of[i]] == 0)
        numbers[tree->group_of[i]] = ++grouping.n_colours;
      grouping.colours[i] = numbers[tree->group_of[i]] - 1;
    }
  g_array_append_val (groupings, grouping);
}

GArray *
shot_palette_group (const ShotPalette *self)
{
  GArray *groupings = g_array_new (FALSE, FALSE, sizeof (ShotGrouping));
  g_autofree ShotPalette *between =
      g_memdup2 (self, sizeof *self + sizeof (float) * self->count * self->count);
  g_autofree Tree *tree = g_new0 (Tree, 1);
  float widest = 0;

  tree->between = between;
  for (int i = 0; i < self->count; i++)
    tree->group_of[i] = i, tree->sizes[i] = 1;
  for (int i = 0; i < self->count; i++)
    find_nearest (tree, i);
  for (int n_groups = self->count; widest <= NEVER_SAME; n_groups--)
    {
      float gap = INFINITY;
      int next = -1;

      for (int i = 0; i < self->count; i++)
        if (tree->sizes[i] > 0 && get_gap (tree, i) < gap)
          gap = get_gap (tree, i), next = i;
      if (n_groups <= WATER_MAX_COLOURS && gap > 1)
        add_grouping (groupings, tree, widest, gap);
      if (next < 0)
        break;
      join_nearest (tree, next);
      widest = gap;
    }
  return groupings;
}

typedef float Reaches[WATER_MAX_COLOURS];

/* For each piece, its mean distance to the other pieces of each colour. */
static Reaches *
measure_reaches (const ShotPalette *self, const ShotGrouping *grouping)
{
  Reaches *reaches = g_new0 (Reaches, self->count);

  for (int i = 0; i < self->count; i++)
    {
      int sizes[WATER_MAX_COLOURS] = { 0 };

      for (int j = 0; j < self->count; j++)
        {
          reaches[i][grouping->colours[j]] += *shot_palette_at (self, i, j);
          sizes[grouping->colours[j]] += j != i;
        }
      for (int colour = 0; colour < grouping->n_colours; colour++)
        if (sizes[colour] > 0)
          reaches[i][colour] /= sizes[colour];
        else if (colour != grouping->colours[i])
          reaches[i][colour] = INFINITY;
    }
  return reaches;
}

/* How much farther two pieces would be from their colours if they changed places. */
static float
weigh_swap (const Reaches *reaches, const guint8 *colours, int i, int j)
{
  return reaches[i][colours[j]] + reaches[j][colours[i]] - reaches[i][colours[i]] -
         reaches[j][colours[j]];
}

/* Moves the one piece that it costs least to, from a colour with a @surplus to one that lacks. */
static gboolean
move_piece (ShotGrouping *grouping, const Reaches *reaches, int count, int *surplus)
{
  float least = INFINITY;
  int piece = -1, target = 0;

  for (int i = 0; i < count; i++)
    for (int colour = 0; colour < grouping->n_colours && surplus[grouping->colours[i]] > 0;
         colour++)
      if (surplus[colour] < 0 && reaches[i][colour] - reaches[i][grouping->colours[i]] < least)
        least = reaches[i][colour] - reaches[i][grouping->colours[i]], piece = i, target = colour;
  if (piece < 0)
    return FALSE;
  surplus[grouping->colours[piece]]--;
  surplus[target]++;
  grouping->colours[piece] = target;
  return TRUE;
}

/* Lets pieces change places wherever that brings them nearer to their colours. */
static void
swap_pieces (const ShotPalette *self, ShotGrouping *grouping)
{
  g_autofree Reaches *reaches = measure_reaches (self, grouping);
  guint8 *colours = grouping->colours;

  for (int i = 0; i < self->count; i++)
    for (int j = 0; j < i; j++)
      if (weigh_swap (reaches, colours, i, j) < 0)
        {
          guint8 swapped = colours[i];

          colours[i] = colours[j];
          colours[j] = swapped;
        }
}

/* How badly the pieces suit the colours that they were given. */
static float
measure_strain (const ShotPalette *self, const ShotGrouping *grouping)
{
  g_autofree Reaches *reaches = measure_reaches (self, grouping);
  float sum = 0, worst = 0, gap = INFINITY;

  for (int i = 0; i < self->count; i++)
    {
      float own = reaches[i][grouping->colours[i]], other = INFINITY;

      for (int colour = 0; colour < grouping->n_colours; colour++)
        if (colour != grouping->colours[i])
          other = shot_float_min (other, reaches[i][colour]);
      sum += shot_float_max (own - other, 0);
      worst = shot_float_max (worst, own);
      gap = shot_float_min (gap, other);
    }
  return sum / PER_ODDS + weigh_spread (worst, gap);
}

gboolean
shot_palette_balance (const ShotPalette *self, ShotGrouping *grouping, int capacity)
{
  g_autofree Reaches *reaches = NULL;
  int surplus[WATER_MAX_COLOURS] = { 0 }, total = 0;

  for (int i = 0; i < self->count; i++)
    surplus[grouping->colours[i]]++;
  for (int colour = 0; colour < grouping->n_colours; colour++)
    {
      int n_bottles = grouping->n_colours * capacity == self->count
                          ? 1
                          : (surplus[colour] + capacity / 2) / capacity;

      total += surplus[colour] -= n_bottles * capacity;
    }
  if (total != 0)
    return FALSE;

  reaches = measure_reaches (self, grouping);
  while (move_piece (grouping, reaches, self->count, surplus))
    continue;
  for (int round = 0; round < BALANCING_ROUNDS; round++)
    swap_pieces (self, grouping);
  grouping->cost = FORCED + measure_strain (self, grouping);
  return TRUE;
}

void
shot_palette_find_doubts (const ShotPalette *self,
                          const ShotGrouping *grouping,
                          gboolean exact,
                          gboolean *doubtful)
{
  g_autofree Reaches *reaches = measure_reaches (self, grouping);
  const guint8 *colours = grouping->colours;
  int sizes[WATER_MAX_COLOURS] = { 0 };

  for (int i = 0; i < self->count; i++)
    sizes[colours[i]]++;
  for (int i = 0; i < self->count; i++)
    {
      float own = reaches[i][colours[i]];
      /* Where every colour is flat, a small difference is a clear one. */
      float tie = shot_float_min (NEAR_TIE, own + 0.5f);

      if (!exact && sizes[colours[i]] == 1)
        tie = STRANGER;

      doubtful[i] = own > STRANGER;
      for (int j = 0; j < self->count; j++)
        if (colours[j] != colours[i])
          doubtful[i] |=
              exact ? weigh_swap (reaches, colours, i, j) < tie || reaches[i][colours[j]] < own
                    : reaches[i][colours[j]] < own + tie;
        else
          doubtful[i] |= *shot_palette_at (self, i, j) > TWO_COLOURS;
    }
}
