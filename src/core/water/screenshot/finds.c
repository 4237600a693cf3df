/* Slides an outline over the whole picture. Knowing the shape lets this accept far fainter edges
 * than those that proposed it, which is how empty glass is found. */
#include "core/water/screenshot/finds.h"

#include "core/water/screenshot/weights.h"

static float
wall_at (const ShotEdges *edges, int x, int y)
{
  /* A wall on the picture's border makes no edge. */
  if (x <= 0 || x >= edges->width - 1)
    return FIND_BORDER_WALL;
  return edges->upright[y * edges->width + x] / 255.0f;
}

/* The weaker of the two walls in row @y. Their edges shift a little with what the glass holds. */
static float
walls_near (const ShotEdges *edges, const ShotOutline *outline, int x, int y)
{
  float left = 0, right = 0;

  for (int shift = -outline->tolerance; shift <= outline->tolerance; shift++)
    {
      left = shot_float_max (left, wall_at (edges, x + shift, y));
      right = shot_float_max (right, wall_at (edges, x + outline->width + shift, y));
    }
  return shot_float_min (left, right);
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
trace_walls (const ShotEdges *edges,
             const ShotOutline *outline,
             const ShotFind *find,
             float strength,
             int gap)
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
  if (walls >= FIND_MIN_WALL)
    walls = shot_float_min (walls, match_wall (edges, x, foot, length));
  if (walls < FIND_MIN_WALL)
    return 0;
  needed = shot_float_max (FIND_MIN_FLOOR, walls / 2);
  floor = shot_outline_match_floor (outline, edges, x, y, needed);
  return floor > needed ? (FIND_FLOOR_WEIGHT * floor + walls) / (FIND_FLOOR_WEIGHT + 1) : 0;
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

/* The strength that both walls have, for most of a short stretch above row @foot. */
static float
measure_walls (const ShotEdges *edges, const ShotOutline *outline, int left, int foot)
{
  float strengths[12];

  for (int i = 0; i < 12; i++)
    strengths[i] = walls_near (edges, outline, left, MAX (0, foot - outline->width * i / 16));
  return shot_float_quantile (strengths, 12, 0.5f);
}

static gboolean
has_contents (const ShotEdges *edges, const ShotOutline *outline, const ShotFind *find)
{
  for (int up = outline->width / 3; up < find->firm; up++)
    if (shot_edges_match (edges, find->bottle.left + outline->width / 2, find->bottle.bottom - up,
                          SHOT_N_DIRECTIONS / 2) > FIND_CONTENTS)
      return TRUE;
  return FALSE;
}

static void
measure_find (ShotFind *find, const ShotEdges *edges, const ShotOutline *outline)
{
  int gap = 3 + outline->width / FIND_WALL_GAP;
  int foot = find->bottle.bottom - outline->corner_height;
  float bold = shot_edges_scale_strength (measure_walls (edges, outline, find->bottle.left, foot),
                                          FIND_FIRM);

  find->firm =
      trace_walls (edges, outline, find, CLAMP (bold, FIND_FAINT_WALL, FIND_MAX_FIRM), gap);
  find->reach = trace_walls (edges, outline, find, FIND_FAINT_WALL, gap);
  find->reach = MAX (find->firm, find->reach);
  /* Above a shelf, the gap between two bottles can pass for a third, but it holds nothing. */
  find->merit = powf (find->bottle.match, FIND_MERIT_POWER) *
                (has_contents (edges, outline, find) ? FIND_CONTENTS_MERIT : 1);
}

GArray *
shot_finds_scan (const ShotEdges *edges, const ShotOutline *outline)
{
  g_autofree float *matches = match_everywhere (edges, outline);
  GArray *finds = g_array_new (FALSE, FALSE, sizeof (ShotFind));

  for (int y = 0; y < edges->height; y++)
    for (int x = 0; x < edges->width && finds->len < FIND_MAX_COUNT; x++)
      {
        ShotFind find = { { .left = x, .bottom = y, .match = matches[y * edges->width + x] } };

        if (find.bottle.match == 0 || !is_peak (matches, edges, x, y, 2))
          continue;
        measure_find (&find, edges, outline);
        g_array_append_val (finds, find);
      }
  return finds;
}

void
shot_finds_bridge_gaps (ShotFind *self, const ShotEdges *edges, const ShotOutline *outline)
{
  int reach = trace_walls (edges, outline, self, FIND_FAINT_WALL, outline->width);

  self->reach = MAX (self->reach, reach);
}

float
shot_finds_measure_glass (const ShotBottle *bottle,
                          const ShotEdges *edges,
                          const ShotOutline *outline)
{
  int foot = bottle->bottom - MAX (1, bottle->height - outline->width);

  return shot_edges_step (255 * measure_walls (edges, outline, bottle->left, foot));
}
