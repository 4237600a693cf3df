/* Slides an outline over the whole picture. Knowing the shape lets this accept far fainter edges
 * than those that proposed it, which is how empty glass is found. */
#include "water/screenshot/bottles.h"

#define MIN_WALL 0.3f
#define MIN_FLOOR 0.3f
#define FAINT_WALL 0.2f
#define MIN_ASPECT 1.2f
#define MAX_FINDS 20000

typedef struct
{
  ShotBottle bottle;
  /* Faint glass above the liquid and clutter above the glass look alike, so the height is at
   * first only bounded: the walls are bold up to the one, and can be made out up to the other. */
  int firm, reach;
  float merit, rank;
} Find;

static float
wall_at (const ShotEdges *edges, int x, int y)
{
  /* A wall on the picture's border makes no edge. */
  if (x <= 0 || x >= edges->width - 1)
    return 0.5f;
  return edges->upright[y * edges->width + x] / 255.0f;
}

/* The weaker of the two walls in row @y. Their edges shift a little with what the glass holds. */
static float
walls_near (const ShotEdges *edges, const ShotOutline *outline, int x, int y)
{
  float left = 0, right = 0;

  for (int shift = -outline->tolerance; shift <= outline->tolerance; shift++)
    {
      left = shot_max (left, wall_at (edges, x + shift, y));
      right = shot_max (right, wall_at (edges, x + outline->width + shift, y));
    }
  return shot_min (left, right);
}

static float
match_wall (const ShotEdges *edges, int x, int foot, int length)
{
  const guint8 *column = edges->upright + x;
  int sum = 0;

  if (x <= 0 || x >= edges->width - 1)
    return wall_at (edges, x, foot);
  for (int i = 0; i < 8; i++)
    sum += column[(foot - length * i / 8) * edges->width];
  return sum / (8 * 255.0f);
}

/* How high both walls run with more than @strength, across gaps of up to @gap rows. */
static int
trace_walls (
    const ShotEdges *edges, const ShotOutline *outline, const Find *find, float strength, int gap)
{
  int left = find->bottle.left, top = find->bottle.bottom - outline->corner_height;
  float credit = 0;

  for (int y = top; y >= 0 && credit > -strength * gap; y--)
    {
      credit += walls_near (edges, outline, left, y) - strength;
      if (credit > 0)
        {
          credit = 0;
          top = y;
        }
    }
  return find->bottle.bottom - top;
}

/* How well a bottle fits with the lines of its left wall and its floor crossing at (@x, @y). */
static float
match_bottle (const ShotEdges *edges, const ShotOutline *outline, int x, int y)
{
  int foot = y - outline->corner_height, length = outline->width * 3 / 4;
  float walls, floor, needed;

  if (foot < length || y >= edges->height ||
      (wall_at (edges, x, foot) == 0 && wall_at (edges, x, foot - length / 2) == 0))
    return 0;
  walls = match_wall (edges, x + outline->width, foot, length);
  if (walls >= MIN_WALL)
    walls = shot_min (walls, match_wall (edges, x, foot, length));
  if (walls < MIN_WALL)
    return 0;
  needed = shot_max (MIN_FLOOR, walls / 2);
  floor = shot_outline_match_floor (outline, edges, x, y, needed);
  return floor > needed ? (2 * floor + walls) / 3 : 0;
}

/* The floor's tolerance lets this skip every other row, except next to a match. */
static float *
match_everywhere (const ShotEdges *edges, const ShotOutline *outline)
{
  float *matches = g_new0 (float, (gsize) edges->width * edges->height);

  for (int y = 1; y < edges->height; y += 2)
    for (int x = 0; x + outline->width < edges->width; x++)
      {
        float match = match_bottle (edges, outline, x, y), *at = matches + y * edges->width + x;

        if (match == 0)
          continue;
        *at = match;
        if (at[-edges->width] == 0)
          at[-edges->width] = match_bottle (edges, outline, x, y - 1);
        if (y + 1 < edges->height)
          at[edges->width] = match_bottle (edges, outline, x, y + 1);
      }
  return matches;
}

static gboolean
is_peak (const float *matches, const ShotEdges *edges, int x, int y, int radius)
{
  for (int row = MAX (0, y - radius); row <= MIN (edges->height - 1, y + radius); row++)
    for (int column = MAX (0, x - radius); column <= MIN (edges->width - 1, x + radius); column++)
      if (matches[row * edges->width + column] > matches[y * edges->width + x])
        return FALSE;
  return TRUE;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  const Find *p = a, *q = b;

  return (p->rank < q->rank) - (p->rank > q->rank);
}

/* The strength that both walls have, for most of their lowest part. */
static float
measure_walls (const ShotEdges *edges, const ShotOutline *outline, const ShotBottle *bottle)
{
  float strengths[12];

  for (int i = 0; i < 12; i++)
    strengths[i] = walls_near (edges, outline, bottle->left,
                               bottle->bottom - outline->corner_height - outline->width * i / 16);
  return shot_quantile (strengths, 12, 0.5f);
}

static gboolean
has_contents (const ShotEdges *edges, const ShotOutline *outline, const Find *find)
{
  for (int up = outline->width / 3; up < find->firm; up++)
    if (shot_edges_match (edges, find->bottle.left + outline->width / 2, find->bottle.bottom - up,
                          SHOT_N_DIRECTIONS / 2) > 0.85f)
      return TRUE;
  return FALSE;
}

static void
measure_find (Find *find, const ShotEdges *edges, const ShotOutline *outline)
{
  int gap = 3 + outline->width / 6;
  float bold = shot_edges_scale_strength (measure_walls (edges, outline, &find->bottle), 0.25f);

  find->firm = trace_walls (edges, outline, find, CLAMP (bold, FAINT_WALL, 0.8f), gap);
  find->reach = trace_walls (edges, outline, find, FAINT_WALL, gap);
  find->reach = MAX (find->firm, find->reach);
  /* Above a shelf, the gap between two bottles can pass for a third, but it holds nothing. */
  find->merit = powf (find->bottle.match, 3) * (has_contents (edges, outline, find) ? 1.2f : 1);
}

static GArray *
find_peaks (const ShotEdges *edges, const ShotOutline *outline)
{
  g_autofree float *matches = match_everywhere (edges, outline);
  GArray *finds = g_array_new (FALSE, FALSE, sizeof (Find));

  for (int y = 0; y < edges->height; y++)
    for (int x = 0; x < edges->width && finds->len < MAX_FINDS; x++)
      {
        Find find = { { .left = x, .bottom = y, .match = matches[y * edges->width + x] } };

        if (find.bottle.match == 0 || !is_peak (matches, edges, x, y, 2))
          continue;
        measure_find (&find, edges, outline);
        g_array_append_val (finds, find);
      }
  return finds;
}

static int
shared_rows (const ShotBottle *p, const ShotBottle *q)
{
  return MIN (p->bottom, q->bottom) - MAX (p->bottom - p->height, q->bottom - q->height);
}

static gboolean
may_have_height (const Find *find, int height, const ShotOutline *outline)
{
  return find->firm - outline->width / 3 <= height && height <= find->reach + outline->width / 3;
}

/* Of finds that overlap or share a wall, keeps the best. A ball or a curved layer passes for a
 * floor, but the real one has more wall above it; wall beyond @height earns nothing. */
static GArray *
drop_overlaps (GArray *finds, const ShotOutline *outline, int height)
{
  GArray *kept = g_array_new (FALSE, FALSE, sizeof (Find));
  Find *all = (Find *) finds->data;

  for (guint i = 0; i < finds->len; i++)
    {
      all[i].bottle.height =
          may_have_height (&all[i], height, outline) ? height : MIN (all[i].firm, height);
      all[i].rank =
          all[i].merit * (MIN (all[i].firm, height) + 0.1f * MIN (all[i].firm, 2 * height));
    }
  g_array_sort (finds, compare_ranks);
  for (guint i = 0; i < finds->len && kept->len < 4 * WATER_MAX_BOTTLES; i++)
    {
      gboolean apart = TRUE;

      for (guint j = 0; j < kept->len && apart; j++)
        {
          const ShotBottle *other = &g_array_index (kept, Find, j).bottle;

          apart = ABS (all[i].bottle.left - other->left) > outline->width + 1 ||
                  shared_rows (&all[i].bottle, other) <= 0;
        }
      if (apart)
        g_array_append_val (kept, all[i]);
    }
  return kept;
}

/* The best of the finds, but of the height that suits the most of them. */
static Find
choose_model (const GArray *finds, const ShotOutline *outline)
{
  const Find *all = (const Find *) finds->data;
  Find model = { 0 };
  float most = 0;

  for (guint i = 0; i < finds->len; i++)
    {
      const Find *best = &all[i];
      float votes = 0;

      for (guint j = 0; j < finds->len; j++)
        if (may_have_height (&all[j], all[i].firm, outline))
          {
            votes += all[j].merit * (ABS (all[j].firm - all[i].firm) <= 2 ? 1.02f : 1);
            best = all[j].merit > best->merit ? &all[j] : best;
          }
      if (votes > most && all[i].firm >= MIN_ASPECT * outline->width)
        {
          most = votes;
          model = *best;
          model.firm = all[i].firm;
        }
    }
  return model;
}

static gboolean
is_clear (const Find *find, const Find *model)
{
  return find->bottle.match > 0.75f * model->bottle.match;
}

/* How far @find is from the nearest clear bottle of the usual height that stands on the same
 * line; G_MAXINT where there is none. */
static int
distance_along_row (const Find *find,
                    const GArray *finds,
                    const Find *model,
                    const ShotOutline *outline)
{
  int nearest = G_MAXINT;

  for (guint i = 0; i < finds->len; i++)
    {
      const Find *other = &g_array_index (finds, Find, i);

      if (other->bottle.left != find->bottle.left && is_clear (other, model) &&
          may_have_height (other, model->firm, outline) &&
          ABS (other->bottle.bottom - find->bottle.bottom) <= 2 + outline->width / 12)
        nearest = MIN (nearest, ABS (other->bottle.left - find->bottle.left));
    }
  return nearest;
}

/* A find may be faint, or of an odd height, or on its own, but only one of these. */
static gboolean
belongs (const Find *find, const GArray *finds, const Find *model, const ShotOutline *outline)
{
  int distance = distance_along_row (find, finds, model, outline);
  int spacing = distance_along_row (model, finds, model, outline);
  gboolean in_row = distance < G_MAXINT;

  if (!may_have_height (find, model->firm, outline))
    return is_clear (find, model) && find->firm > 0.6 * outline->width &&
           (in_row || (2 * find->firm > model->firm && find->firm > 2 * outline->width));
  return is_clear (find, model) ||
         (in_row && (spacing == G_MAXINT || distance > 0.75 * MIN (spacing, 2 * outline->width)));
}

static int
compare_bottoms (const void *a, const void *b)
{
  return ((const ShotBottle *) a)->bottom - ((const ShotBottle *) b)->bottom;
}

static int
compare_places (const void *a, const void *b)
{
  const ShotBottle *p = a, *q = b;

  return p->row != q->row ? p->row - q->row : p->left - q->left;
}

static void
sort_into_rows (ShotBoard *board)
{
  const ShotBottle *first = board->bottles;

  qsort (board->bottles, board->count, sizeof (ShotBottle), compare_bottoms);
  for (int i = 1; i < board->count; i++)
    {
      ShotBottle *bottle = &board->bottles[i];

      bottle->row = first->row;
      if (5 * shared_rows (first, bottle) < 3 * MIN (first->height, bottle->height))
        {
          bottle->row++;
          first = bottle;
        }
    }
  qsort (board->bottles, board->count, sizeof (ShotBottle), compare_places);
}

gboolean
shot_board_find (ShotBoard *board, const ShotEdges *edges, const ShotOutline *outline)
{
  g_autoptr (GArray) peaks = find_peaks (edges, outline);
  g_autoptr (GArray) draft = drop_overlaps (peaks, outline, edges->height);
  g_autoptr (GArray) finds = NULL;
  Find model = choose_model (draft, outline);
  int n_usual = 0;

  if (model.firm == 0)
    return FALSE;

  finds = drop_overlaps (peaks, outline, model.firm);
  *board = (ShotBoard){ outline, model.firm };
  for (guint i = 0; i < finds->len; i++)
    {
      Find *find = &g_array_index (finds, Find, i);

      /* In a row, a whole layer's worth of wall may be lost to a colour close to the backdrop's.
       * Elsewhere, so long a gap would join a button to the bottle above it. */
      if (distance_along_row (find, finds, &model, outline) < G_MAXINT)
        find->reach =
            MAX (find->reach, trace_walls (edges, outline, find, FAINT_WALL, outline->width));
      if (!belongs (find, finds, &model, outline))
        continue;
      if (board->count == WATER_MAX_BOTTLES)
        return FALSE;
      board->bottles[board->count] = find->bottle;
      board->bottles[board->count].height = find->firm;
      if (may_have_height (find, model.firm, outline))
        {
          board->bottles[board->count].height = model.firm;
          n_usual++;
        }
      board->count++;
    }
  sort_into_rows (board);
  return board->count >= 2 && 3 * n_usual >= board->count;
}
