/* Average-linkage clustering gives a tree. No one height suits every branch, since a game may
 * have both two close oranges and one unevenly lit blue; so each branch is cut where that costs
 * least, counting both the distances bridged and the colours whose counts cannot be right. */
#include "water/screenshot/palette.h"

#define SAME_COLOUR 9.0f /* groups closer than this are joined, if the counts do not mind */
#define MISFIT_COST 2.5f /* against 1 for each colour */
#define MAX_MOVE 8.0f    /* how much worse a cell may suit the colour that the counts give it */

#define GLYPH_WEIGHT 30 /* from a distance between icons to one between colours */
#define MAYBE_APART 1.05f
#define APART 1.45f
#define SURELY_APART 1.9f
#define MAX_SPLIT 48 /* layers of one colour */

typedef struct
{
  int children[2];
  int size;
  float height; /* the mean distance between the two children's cells */
} Node;

struct _ShotTree
{
  const ShotCells *cells;
  const int *members;
  int count;
  Node nodes[]; /* one for each member, and then each join after its children */
};

/* Follows a chain of nearest neighbours until two choose each other, which takes quadratic time. */
ShotTree *
shot_tree_new (const ShotCells *cells, const int *members, int count)
{
  ShotTree *self = g_malloc0 (sizeof *self + 2 * sizeof (Node) * count);
  g_autofree float *distances = g_new (float, (gsize) count *count);
  int node_of[SHOT_MAX_CELLS], chain[SHOT_MAX_CELLS] = { 0 }, depth = 1;

  *self = (ShotTree){ cells, members, count };
  for (int i = 0; i < count; i++)
    {
      self->nodes[i].size = 1;
      node_of[i] = i;
      for (int j = 0; j < count; j++)
        distances[i * count + j] = shot_cells_distance (cells, members[i], members[j]);
    }
  for (int next = count; next < 2 * count - 1;)
    {
      int tip = chain[depth - 1], previous = depth > 1 ? chain[depth - 2] : -1, nearest = previous;
      float *row = distances + tip * count, share;

      for (int i = 0; i < count; i++)
        if (i != tip && node_of[i] >= 0 && (nearest < 0 || row[i] < row[nearest]))
          nearest = i;
      if (nearest != previous)
        {
          chain[depth++] = nearest;
          continue;
        }
      self->nodes[next] =
          (Node){ { node_of[tip], node_of[nearest] },
                  self->nodes[node_of[tip]].size + self->nodes[node_of[nearest]].size,
                  row[nearest] };
      share = (float) self->nodes[node_of[nearest]].size / self->nodes[next].size;
      for (int i = 0; i < count; i++)
        distances[i * count + tip] = row[i] += share * (distances[nearest * count + i] - row[i]);
      node_of[tip] = next++;
      node_of[nearest] = -1;
      depth -= 2;
      if (depth == 0)
        chain[depth++] = tip;
    }
  return self;
}

static void
cut_tree (ShotPalette *palette, const ShotTree *tree, const ShotCounts *counts)
{
  int n_nodes = 2 * tree->count - 1;
  float bridged[2 * SHOT_MAX_CELLS], costs[2 * SHOT_MAX_CELLS];
  gboolean whole[2 * SHOT_MAX_CELLS];
  int colours[2 * SHOT_MAX_CELLS];

  for (int i = 0; i < n_nodes; i++)
    {
      const Node *node = &tree->nodes[i];
      float split = INFINITY;

      bridged[i] = 0;
      if (i >= tree->count)
        {
          bridged[i] = bridged[node->children[0]] + bridged[node->children[1]] +
                       powf (node->height / SAME_COLOUR, 2);
          split = costs[node->children[0]] + costs[node->children[1]];
        }
      costs[i] = shot_min (split, bridged[i] + (counts->fits[node->size] ? 1 : 1 + MISFIT_COST));
      whole[i] = costs[i] < split;
      colours[i] = -1;
    }

  palette->n_colours = 0;
  memset (palette->colour_of, -1, sizeof palette->colour_of);
  for (int i = n_nodes - 1; i >= 0; i--)
    {
      if (colours[i] < 0 && whole[i])
        {
          colours[i] = palette->n_colours++;
          palette->sizes[colours[i]] = tree->nodes[i].size;
        }
      if (i >= tree->count)
        colours[tree->nodes[i].children[0]] = colours[tree->nodes[i].children[1]] = colours[i];
      else
        palette->colour_of[tree->members[i]] = colours[i];
    }
}

/* The mean distance from @cell to the other cells of each colour; 0 where there are none. */
static void
measure_colours (const ShotPalette *palette, const ShotTree *tree, int cell, float *distances)
{
  memset (distances, 0, palette->n_colours * sizeof *distances);
  for (int i = 0; i < tree->count; i++)
    {
      int other = tree->members[i], colour = palette->colour_of[other];

      if (other != cell)
        distances[colour] += shot_cells_distance (tree->cells, cell, other) /
                             (palette->sizes[colour] - (colour == palette->colour_of[cell]));
    }
}

/* Settles one near tie: moves a cell from a colour with one too many to one with one too few. */
static gboolean
move_a_cell (ShotPalette *palette, const ShotTree *tree, const ShotCounts *counts)
{
  float distances[SHOT_MAX_CELLS], least = MAX_MOVE;
  int best_cell = -1, best_colour = 0;

  for (int i = 0; i < tree->count; i++)
    {
      int cell = tree->members[i], from = palette->colour_of[cell], size = palette->sizes[from];

      if (counts->fits[size] || size == 1 || !counts->fits[size - 1])
        continue;
      measure_colours (palette, tree, cell, distances);
      for (int to = 0; to < palette->n_colours; to++)
        if (to != from && !counts->fits[palette->sizes[to]] &&
            counts->fits[palette->sizes[to] + 1] && distances[to] - distances[from] < least)
          {
            least = distances[to] - distances[from];
            best_cell = cell;
            best_colour = to;
          }
    }
  if (best_cell < 0)
    return FALSE;
  palette->sizes[palette->colour_of[best_cell]]--;
  palette->sizes[best_colour]++;
  palette->colour_of[best_cell] = best_colour;
  return TRUE;
}

/* A cell is in doubt where it is far from its own colour, or not much farther from another. */
static void
mark_doubts (ShotPalette *palette, const ShotTree *tree)
{
  float distances[SHOT_MAX_CELLS];

  palette->strain = 0;
  for (int i = 0; i < tree->count; i++)
    {
      int cell = tree->members[i], own = palette->colour_of[cell];

      measure_colours (palette, tree, cell, distances);
      palette->strain += distances[own] / tree->count;
      palette->doubtful[cell] = distances[own] > 1.7f * SAME_COLOUR;
      for (int colour = 0; colour < palette->n_colours; colour++)
        if (colour != own && distances[colour] < 1.5f * distances[own] + 2)
          palette->doubtful[cell] = TRUE;
    }
}

/* The cells of one colour, with distances that heed their icons too. */
typedef struct
{
  int count;
  int cells[MAX_SPLIT];
  float distances[MAX_SPLIT][MAX_SPLIT];
} Group;

static void
gather (Group *group, const ShotPalette *palette, const ShotTree *tree, int colour)
{
  const ShotCell *cells = tree->cells->cells;

  group->count = 0;
  for (int i = 0; i < tree->count; i++)
    if (palette->colour_of[tree->members[i]] == colour)
      group->cells[group->count++] = tree->members[i];
  for (int i = 0; i < group->count; i++)
    for (int j = 0; j <= i; j++)
      {
        int p = group->cells[i], q = group->cells[j];

        group->distances[i][j] = group->distances[j][i] =
            shot_cells_distance (tree->cells, p, q) +
            GLYPH_WEIGHT * shot_glyph_distance (&cells[p].glyph, &cells[q].glyph);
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
  return sums[1] / pairs[1] / (sums[0] / shot_max (pairs[0], 1) + 1);
}

/* A colour may fill two bottles, but so do two colours that only an icon or a shade tells apart.
 * Looks for one bottle's worth that stands apart, and returns whether it split that off. */
static gboolean
split_colour (ShotPalette *palette, const ShotTree *tree, const ShotCounts *counts, int colour)
{
  int size = palette->sizes[colour];
  guint64 best_part = 0;
  float best = 0;
  Group group;

  if (size <= counts->one_bottle || size > MAX_SPLIT)
    return FALSE;
  gather (&group, palette, tree, colour);
  for (int taken = 2; taken <= MIN (counts->one_bottle, size - 1); taken++)
    for (int seed = 0; counts->fits[taken] && counts->fits[size - taken] && seed < size; seed++)
      {
        guint64 part = nearest_cells (&group, seed, taken);
        float apart = separation (&group, part);

        if (apart > best)
          {
            best = apart;
            best_part = part;
          }
      }
  for (int i = 0; i < size; i++)
    palette->doubtful[group.cells[i]] |= best > MAYBE_APART && best < SURELY_APART;
  if (best < APART)
    return FALSE;

  palette->sizes[palette->n_colours] = 0;
  for (int i = 0; i < size; i++)
    if (best_part >> i & 1)
      {
        palette->colour_of[group.cells[i]] = palette->n_colours;
        palette->sizes[palette->n_colours]++;
        palette->sizes[colour]--;
      }
  palette->n_colours++;
  return TRUE;
}

void
shot_palette_choose (ShotPalette *palette, const ShotTree *tree, const ShotCounts *counts)
{
  cut_tree (palette, tree, counts);
  while (move_a_cell (palette, tree, counts))
    continue;
  mark_doubts (palette, tree);
  for (int colour = 0; colour < palette->n_colours; colour++)
    while (split_colour (palette, tree, counts, colour))
      continue;
}
