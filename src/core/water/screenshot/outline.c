/* Long upright edges are paired as walls. A pair that a floor joins is a vote for its width and
 * its corners; the space between two bottles has no floor, and so no vote. */
#include "core/water/screenshot/outline.h"

#include "core/water/screenshot/weights.h"

/* The floors that are tried: the width and the height of a corner, in bottle widths. */
static const float corners[][2] = {
  { 0.5f, 0.5f },   { 0.5f, 0.42f }, { 0.5f, 0.6f },   { 0.5f, 0.72f },  { 0.5f, 0.33f },
  { 0.5f, 0.24f },  { 0.5f, 0.15f }, { 0.42f, 0.42f }, { 0.34f, 0.34f }, { 0.26f, 0.26f },
  { 0.18f, 0.18f }, { 0.1f, 0.1f },  { 0.35f, 0.2f },  { 0.01f, 0.01f },
};

typedef struct
{
  int x, top, bottom;
  float weight;
} Wall;

typedef struct
{
  float weight;
  int left, width;
  int top, foot; /* the rows between which both walls run */
  int corner_width, corner_height;
} Pair;

/* (@dx, @dy) is the normal. */
static void
place_point (ShotOutline *self, int index, float x, float y, float dx, float dy)
{
  ShotFloorPoint *point = &self->floor[index * 7 % SHOT_FLOOR_POINTS];
  float length = sqrtf (dx * dx + dy * dy);

  point->direction = shot_edges_direction (dx, dy);
  for (int i = 0; i <= 2 * self->tolerance; i++)
    {
      point->x[i] = shot_float_round (x + (i - self->tolerance) * dx / length);
      point->y[i] = shot_float_round (y + (i - self->tolerance) * dy / length);
    }
}

static void
outline_init (ShotOutline *self, int width, int corner_width, int corner_height)
{
  float arc = G_PI / 4 * (corner_width + corner_height), flat = width / 2.0f - corner_width;
  int half = SHOT_FLOOR_POINTS / 2;
  /* The corners tell a bottle from a gap above a shelf, so they always get half the points. */
  int on_arc = MAX (half / 2, shot_float_round (half * arc / (arc + flat)));

  *self = (ShotOutline){ width, corner_width, corner_height,
                         MIN (1 + width / OUTLINE_TOLERANCE, SHOT_MAX_TOLERANCE) };
  for (int i = 0; i < half; i++)
    {
      float angle = G_PI / 2 * MIN (1, (i + 1.0f) / (on_arc + 0.5f));
      float along = i < on_arc ? 0 : flat * (i - on_arc + 0.5f) / (half - on_arc);
      float x = corner_width * (1 - cosf (angle)) + along;
      float dx = corner_height * cosf (angle), dy = corner_width * sinf (angle);
      float y = corner_height * (sinf (angle) - 1);

      place_point (self, 2 * i, x, y, -dx, dy);
      place_point (self, 2 * i + 1, width - x, y, dx, dy);
    }
}

float
shot_outline_match_floor (
    const ShotOutline *self, const ShotEdges *edges, int left, int bottom, float at_least)
{
  float sum = 0, slack = OUTLINE_OFF_COST / self->tolerance;

  for (int i = 0; i < SHOT_FLOOR_POINTS; i++)
    {
      const ShotFloorPoint *point = &self->floor[i];
      float best = 0;

      for (int j = 0; j <= 2 * self->tolerance; j++)
        best = shot_float_max (best, (1 - slack * ABS (j - self->tolerance)) *
                                         shot_edges_match (edges, left + point->x[j],
                                                           bottom + point->y[j], point->direction));
      sum += best;
      if (sum < (i + 1) * at_least - (OUTLINE_HOPELESS + at_least))
        return 0;
    }
  return sum / SHOT_FLOOR_POINTS;
}

static int
compare_walls (gconstpointer a, gconstpointer b)
{
  const Wall *p = a, *q = b;

  return (p->weight < q->weight) - (p->weight > q->weight);
}

static int
compare_pairs (gconstpointer a, gconstpointer b)
{
  const Pair *p = a, *q = b;

  return (p->weight < q->weight) - (p->weight > q->weight);
}

/* The spread edges make each wall three columns wide; its own column holds most of the ridge. */
static void
add_wall (GArray *walls, const ShotEdges *edges, Wall wall)
{
  float ridge[3] = { 0 };

  if (wall.bottom - wall.top < OUTLINE_MIN_WALL)
    return;
  for (int y = wall.top; y <= wall.bottom; y++)
    for (int i = 0; i < 3; i++)
      ridge[i] += shot_edges_match (edges, wall.x + i - 1, y, 0);
  wall.weight = ridge[0] + ridge[1] + ridge[2];
  if (ridge[1] > ridge[0] && ridge[1] >= ridge[2])
    g_array_append_val (walls, wall);
}

static GArray *
find_walls (const ShotEdges *edges, int min_strength)
{
  GArray *walls = g_array_new (FALSE, FALSE, sizeof (Wall));
  g_autofree Wall *open = g_new0 (Wall, edges->width);

  for (int y = 0; y < edges->height; y++)
    for (int x = 0; x < edges->width; x++)
      if (edges->upright[y * edges->width + x] >= min_strength)
        {
          if (open[x].bottom == 0 || y - open[x].bottom > OUTLINE_WALL_GAP + 1)
            {
              add_wall (walls, edges, open[x]);
              open[x] = (Wall){ x, y };
            }
          open[x].bottom = y;
        }
  for (int x = 0; x < edges->width; x++)
    add_wall (walls, edges, open[x]);
  g_array_sort (walls, compare_walls);
  return g_array_set_size (walls, MIN (walls->len, OUTLINE_MAX_WALLS));
}

static void
pair_walls (GArray *pairs, const GArray *walls, int max_width)
{
  for (guint i = 0; i < walls->len; i++)
    for (guint j = 0; j < walls->len; j++)
      {
        const Wall *left = &g_array_index (walls, Wall, i),
                   *right = &g_array_index (walls, Wall, j);
        Pair pair = { 0, left->x, right->x - left->x, MAX (left->top, right->top),
                      MIN (left->bottom, right->bottom) };
        int length = pair.foot - pair.top;
        int span = MAX (left->bottom, right->bottom) - MIN (left->top, right->top);

        if (pair.width < OUTLINE_MIN_WIDTH || pair.width > max_width || length < pair.width ||
            length > OUTLINE_MAX_ASPECT * pair.width || 2 * length < span)
          continue;
        pair.weight = MIN (left->weight, right->weight) * length / span;
        g_array_append_val (pairs, pair);
      }
}

/* Finds which of @outlines suits @pair best, and weighs it by how well that does. */
static void
fit_floor (Pair *pair, const ShotOutline *outlines, const ShotEdges *edges)
{
  float best = OUTLINE_MIN_FLOOR;

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      const ShotOutline *outline = &outlines[i];

      /* A wall seems to run on some way into its corner. */
      for (int drop = outline->corner_height / 3 - 2; drop <= outline->corner_height + 4;
           drop += outline->tolerance)
        {
          float match =
              shot_outline_match_floor (outline, edges, pair->left, pair->foot + drop, best);

          if (match > best)
            {
              best = match;
              pair->corner_width = outline->corner_width;
              pair->corner_height = outline->corner_height;
            }
        }
    }
  pair->weight *= (best - OUTLINE_MIN_FLOOR) * (best - OUTLINE_MIN_FLOOR);
}

static int
compare_widths (gconstpointer a, gconstpointer b)
{
  return ((const Pair *) a)->width - ((const Pair *) b)->width;
}

static void
fit_floors (GArray *pairs, const ShotEdges *edges)
{
  ShotOutline outlines[G_N_ELEMENTS (corners)] = { 0 };

  g_array_sort (pairs, compare_widths);
  for (guint i = 0; i < pairs->len; i++)
    {
      Pair *pair = &g_array_index (pairs, Pair, i);

      for (gsize j = 0; j < G_N_ELEMENTS (corners) && outlines[j].width != pair->width; j++)
        outline_init (&outlines[j], pair->width, MAX (1, corners[j][0] * pair->width),
                      MAX (1, corners[j][1] * pair->width));
      fit_floor (pair, outlines, edges);
    }
}

static gboolean
are_alike (const Pair *p, const Pair *q)
{
  return ABS (p->width - q->width) <= 1 + p->width / OUTLINE_TOLERANCE &&
         ABS (p->corner_height - q->corner_height) <= p->width / OUTLINE_CORNERS_ALIKE;
}

/* The pair with the most support from others like it, or NULL. */
static const Pair *
elect (const GArray *pairs, float *most)
{
  const Pair *all = (const Pair *) pairs->data, *winner = NULL;

  *most = 0;

  for (guint i = 0; i < pairs->len && all[i].weight > 0; i++)
    {
      float votes = 0;

      for (guint j = 0; j < pairs->len && all[j].weight > 0; j++)
        if (are_alike (&all[i], &all[j]))
          votes += all[j].weight * (all[i].width == all[j].width ? 1 : OUTLINE_NEAR_VOTE) *
                   (all[i].corner_height == all[j].corner_height ? 1 : OUTLINE_NEAR_VOTE);
      if (votes > *most)
        {
          *most = votes;
          winner = &all[i];
        }
    }
  return winner;
}

int
shot_outline_propose (const ShotEdges *edges, ShotOutline outlines[SHOT_MAX_OUTLINES])
{
  static const int strengths[] = { OUTLINE_FAINT, OUTLINE_BOLD };
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (Pair));
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (strengths); i++)
    {
      g_autoptr (GArray) walls = find_walls (edges, strengths[i]);

      pair_walls (pairs, walls, edges->width / 2);
    }
  g_array_sort (pairs, compare_pairs);
  g_array_set_size (pairs, MIN (pairs->len, OUTLINE_MAX_PAIRS));
  fit_floors (pairs, edges);

  while (count < SHOT_MAX_OUTLINES)
    {
      const Pair *winner;
      float votes;

      g_array_sort (pairs, compare_pairs);
      winner = elect (pairs, &votes);
      if (winner == NULL)
        break;
      outline_init (&outlines[count], winner->width, winner->corner_width, winner->corner_height);
      outlines[count++].votes = votes;
      for (guint i = 0; i < pairs->len; i++)
        if (are_alike (winner, &g_array_index (pairs, Pair, i)))
          g_array_index (pairs, Pair, i).weight = 0;
    }
  return count;
}
