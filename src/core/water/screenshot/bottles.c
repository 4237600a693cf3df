/* Slides an outline over the whole picture. Knowing the shape lets this accept far fainter edges
 * than those that proposed it, which is how empty glass is found. */
#include "water/screenshot/bottles.h"

#define MIN_WALL 0.3f
#define MIN_FLOOR 0.3f
#define MAX_FINDS 4000

typedef struct
{
  ShotBottle bottle;
  /* Faint glass above the liquid and clutter above the glass look alike, so the height is at
   * first only bounded: the walls are bold up to the one, and can be made out up to the other. */
  int firm, reach;
  float rank;
} Find;

static float
wall_at (const ShotEdges *edges, int x, int y)
{
  /* A wall on the picture's border makes no edge. */
  if (x <= 0 || x >= edges->width - 1)
    return 0.5f;
  return edges->upright[y * edges->width + x] / 255.0f;
}

/* A wall's edge shifts a little with what is behind the glass. */
static float
wall_near (const ShotEdges *edges, int x, int y, int tolerance)
{
  float best = 0;

  for (int column = x - tolerance; column <= x + tolerance; column++)
    best = fmaxf (best, wall_at (edges, column, y));
  return best;
}

static float
match_wall (const ShotEdges *edges, int x, int foot, int length)
{
  float sum = 0;

  for (int i = 0; i < 8; i++)
    sum += wall_at (edges, x, foot - length * i / 8);
  return sum / 8;
}

/* How high both walls run with more than @strength, taking short gaps in its stride. */
static int
trace_walls (const ShotEdges *edges, const ShotOutline *outline, const Find *find, float strength)
{
  int left = find->bottle.left, top = find->bottle.bottom - outline->corner_height;
  float credit = 0;

  for (int y = top; y >= 0 && credit > -strength * (3 + outline->width / 6.0f); y--)
    {
      credit += fminf (wall_near (edges, left, y, outline->tolerance),
                       wall_near (edges, left + outline->width, y, outline->tolerance)) -
                strength;
      if (credit > 0)
        {
          credit = 0;
          top = y;
        }
    }
  return find->bottle.bottom - top;
}

/* How well a bottle fits at each position of the outline's bottom left corner. */
static float *
match_everywhere (const ShotEdges *edges, const ShotOutline *outline)
{
  float *matches = g_new0 (float, (gsize) edges->width * edges->height);
  int length = outline->width * 3 / 4;

  for (int y = outline->corner_height + length; y < edges->height; y++)
    for (int x = 0, foot = y - outline->corner_height; x + outline->width < edges->width; x++)
      {
        float walls, floor;

        if (wall_at (edges, x, foot) == 0 && wall_at (edges, x, foot - length / 2) == 0)
          continue;
        walls = match_wall (edges, x + outline->width, foot, length);
        if (walls >= MIN_WALL)
          walls = fminf (walls, match_wall (edges, x, foot, length));
        if (walls < MIN_WALL)
          continue;
        floor = shot_outline_match_floor (outline, edges, x, y, MIN_FLOOR);
        if (floor > 0.5f * walls)
          matches[y * edges->width + x] = (2 * floor + walls) / 3;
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

static GArray *
find_peaks (const ShotEdges *edges, const ShotOutline *outline)
{
  g_autofree float *matches = match_everywhere (edges, outline);
  GArray *finds = g_array_new (FALSE, FALSE, sizeof (Find));

  for (int y = 0; y < edges->height; y++)
    for (int x = 0; x < edges->width; x++)
      {
        Find find = { { .left = x, .bottom = y, .match = matches[y * edges->width + x] } };

        if (find.bottle.match == 0 || !is_peak (matches, edges, x, y, 2))
          continue;
        find.firm = trace_walls (edges, outline, &find, 0.7f * find.bottle.match);
        find.reach = MAX (find.firm, trace_walls (edges, outline, &find, 0.2f));
        /* A ball or a curved layer passes for a floor; the real one has more wall above it. */
        find.rank = powf (find.bottle.match, 2) * find.firm;
        g_array_append_val (finds, find);
      }
  g_array_sort (finds, compare_ranks);
  return g_array_set_size (finds, MIN (finds->len, MAX_FINDS));
}

static int
shared_rows (const ShotBottle *p, const ShotBottle *q)
{
  return MIN (p->bottom, q->bottom) - MAX (p->bottom - p->height, q->bottom - q->height);
}

/* Of finds that overlap or share a wall, keeps the first. */
static void
drop_overlaps (GArray *finds, const ShotOutline *outline)
{
  Find *all = (Find *) finds->data;
  guint kept = 0;

  for (guint i = 0; i < finds->len; i++)
    {
      gboolean clear = TRUE;

      all[i].bottle.height = all[i].firm;
      for (guint j = 0; j < kept && clear; j++)
        clear = ABS (all[i].bottle.left - all[j].bottle.left) > outline->width + 1 ||
                shared_rows (&all[i].bottle, &all[j].bottle) <= 0;
      if (clear)
        all[kept++] = all[i];
    }
  g_array_set_size (finds, MIN (kept, 4 * WATER_MAX_BOTTLES));
}

static gboolean
may_have_height (const Find *find, int height, const ShotOutline *outline)
{
  return find->firm - outline->width / 3 <= height && height <= find->reach + outline->width / 3;
}

/* The find whose height suits the most others. */
static const Find *
choose_model (const GArray *finds, const ShotOutline *outline)
{
  const Find *all = (const Find *) finds->data, *model = NULL;
  float most = 0;

  for (guint i = 0; i < finds->len; i++)
    {
      float votes = 0;

      for (guint j = 0; j < finds->len; j++)
        if (may_have_height (&all[j], all[i].firm, outline))
          votes += all[j].rank * (ABS (all[j].firm - all[i].firm) <= 2 ? 1.1f : 1);
      if (votes > most)
        {
          most = votes;
          model = &all[i];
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

      if (other != find && is_clear (other, model) &&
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
  g_autoptr (GArray) finds = find_peaks (edges, outline);
  const Find *model;
  int n_usual = 0;

  drop_overlaps (finds, outline);
  model = choose_model (finds, outline);
  if (model == NULL || model->firm < 1.2 * outline->width)
    return FALSE;

  *board = (ShotBoard){ outline, model->firm };
  for (guint i = 0; i < finds->len; i++)
    {
      const Find *find = &g_array_index (finds, Find, i);

      if (!belongs (find, finds, model, outline))
        continue;
      if (board->count == WATER_MAX_BOTTLES)
        return FALSE;
      board->bottles[board->count] = find->bottle;
      if (may_have_height (find, model->firm, outline))
        {
          board->bottles[board->count].height = model->firm;
          n_usual++;
        }
      board->count++;
    }
  sort_into_rows (board);
  return board->count >= 2 && 3 * n_usual >= board->count;
}
