/* Average-linkage clustering gives a tree. No one height suits every branch, since a game may
 * have both two close oranges and one unevenly lit blue; so each branch is cut where that costs
 * least, counting both the distances bridged and the colours whose counts cannot be right. */
#include "core/water/screenshot/palette.h"

#include "core/water/screenshot/balance.h"
#include "core/water/screenshot/weights.h"

typedef struct
{
  int children[2];
  int size;
  float height; /* the mean distance between the two children's cells */
} Node;

struct _ShotPaletteTree
{
  const ShotCells *cells;
  const int *members;
  int count;
  Node nodes[]; /* one for each member, and then each join after its children */
};

/* Follows a chain of nearest neighbours until two choose each other, which takes quadratic time. */
ShotPaletteTree *
shot_palette_tree_new (const ShotCells *cells, const int *members, int count)
{
  ShotPaletteTree *self = g_malloc0 (sizeof *self + 2 * sizeof (Node) * count);
  g_autofree float *distances = g_new (float, (gsize) count *count);
  int node_of[SHOT_MAX_CELLS] = { 0 }, chain[SHOT_MAX_CELLS] = { 0 }, depth = 1;

  *self = (ShotPaletteTree){ cells, members, count };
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
cut_tree (ShotPalette *palette,
          const ShotPaletteTree *tree,
          const ShotCounts *counts,
          float tolerance)
{
  int n_nodes = 2 * tree->count - 1;
  float bridged[2 * SHOT_MAX_CELLS], costs[2 * SHOT_MAX_CELLS];
  gboolean whole[2 * SHOT_MAX_CELLS] = { FALSE };
  int colours[2 * SHOT_MAX_CELLS] = { 0 };

  for (int i = 0; i < n_nodes; i++)
    {
      const Node *node = &tree->nodes[i];
      float split = INFINITY;

      bridged[i] = 0;
      if (i >= tree->count)
        {
          bridged[i] = bridged[node->children[0]] + bridged[node->children[1]] +
                       powf (node->height / tolerance, 2);
          split = costs[node->children[0]] + costs[node->children[1]];
        }
      costs[i] = shot_float_min (
          split, bridged[i] + (counts->fits[node->size] ? 1 : 1 + PALETTE_MISFIT_COST));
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
measure_colours (const ShotPalette *palette,
                 const ShotPaletteTree *tree,
                 int cell,
                 float *distances)
{
  memset (distances, 0, palette->n_colours * sizeof *distances);
  for (int i = 0; i < tree->count; i++)
    {
      int other = tree->members[i], colour = palette->colour_of[other];

      if (other != cell)
        distances[colour] += shot_cells_distance (tree->cells, cell, other);
    }
  for (int colour = 0; colour < palette->n_colours; colour++)
    distances[colour] /= MAX (1, palette->sizes[colour] - (colour == palette->colour_of[cell]));
}

/* Settles one near tie: moves a cell from a colour with one too many to one with one too few. */
static gboolean
move_a_cell (ShotPalette *palette, const ShotPaletteTree *tree, const ShotCounts *counts)
{
  float distances[SHOT_MAX_CELLS], least = PALETTE_MAX_DETOUR;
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

/* Doubts a cell that its fellows agree against: only the counts can have put it with them. */
static void
mark_outliers (ShotPalette *palette, const ShotPaletteTree *tree, const float *strains)
{
  float totals[SHOT_MAX_CELLS] = { 0 };

  for (int i = 0; i < tree->count; i++)
    totals[palette->colour_of[tree->members[i]]] += strains[i];
  for (int i = 0; i < tree->count; i++)
    {
      int cell = tree->members[i], own = palette->colour_of[cell], size = palette->sizes[own];

      /* The mean distance within the rest. */
      if (size > 2 && strains[i] > DOUBT_OUTLIER * (totals[own] - 2 * strains[i]) / (size - 2) +
                                       DOUBT_OUTLIER_FLOOR)
        palette->doubtful[cell] = TRUE;
    }
}

/* A cell is in doubt where it is far from its own colour, or not much farther from another. */
static void
mark_doubts (ShotPalette *palette, const ShotPaletteTree *tree, const ShotCounts *counts)
{
  float distances[SHOT_MAX_CELLS], strains[SHOT_MAX_CELLS];

  palette->strain = 0;
  for (int i = 0; i < tree->count; i++)
    {
      int cell = tree->members[i], own = palette->colour_of[cell];

      measure_colours (palette, tree, cell, distances);
      strains[i] = distances[own];
      palette->strain += distances[own] / tree->count;
      palette->doubtful[cell] = distances[own] > PALETTE_NEAR;
      for (int colour = 0; colour < palette->n_colours; colour++)
        {
          gboolean could_join = palette->sizes[own] + palette->sizes[colour] <= counts->one_bottle;

          palette->doubtful[cell] |=
              colour != own &&
              (distances[colour] < PALETTE_TIE * distances[own] + PALETTE_TIE_FLOOR ||
               (could_join && distances[colour] < PALETTE_NEAR));
        }
    }
  mark_outliers (palette, tree, strains);
}

static gboolean
has_misfits (const ShotPalette *palette, const ShotCounts *counts)
{
  for (int colour = 0; colour < palette->n_colours; colour++)
    if (!counts->fits[palette->sizes[colour]])
      return TRUE;
  return FALSE;
}

void
shot_palette_choose (ShotPalette *palette,
                     const ShotPaletteTree *tree,
                     const ShotCounts *counts,
                     float tolerance)
{
  cut_tree (palette, tree, counts, tolerance);
  for (int moves = 0; moves < PALETTE_MAX_MOVES && move_a_cell (palette, tree, counts); moves++)
    continue;
  if (tree->cells->uneven && counts->exact && has_misfits (palette, counts))
    palette->n_colours = shot_balance_even_out (tree->cells, counts->one_bottle, palette->n_colours,
                                                palette->colour_of, palette->sizes);
  mark_doubts (palette, tree, counts);
}

gboolean
shot_palette_mark_overruled (ShotPalette *palette, const ShotPaletteTree *tree)
{
  float distances[SHOT_MAX_CELLS];
  gboolean any = FALSE;

  for (int i = 0; i < tree->count; i++)
    {
      int cell = tree->members[i], own = palette->colour_of[cell];
      gboolean overruled;

      measure_colours (palette, tree, cell, distances);
      overruled = !tree->cells->uneven && distances[own] > DOUBT_OVERRULED;
      for (int colour = 0; colour < palette->n_colours; colour++)
        overruled |= distances[own] > DOUBT_OUTLIER * distances[colour] + DOUBT_OUTLIER_FLOOR;
      palette->doubtful[cell] |= overruled;
      any |= overruled;
    }
  return any;
}
