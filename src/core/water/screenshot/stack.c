#include "core/water/screenshot/stack.h"

#include "core/water/screenshot/float.h"

#define MAX_ROWS SHOT_INSPECTOR_MAX_ROWS
#define MOST SHOT_BOARD_MAX_VESSELS

#define POOLING 0.8f /* the say that a stack's fellows have in its height */
#define PLAIN_PEAK 0.4f
#define MOST_PERSPECTIVE 0.3f /* by which a row is larger or smaller than the usual one */
#define SAME_LEVEL                                                                                 \
  0.3f /* pitches between the tops of two stacks that are as high as each other                    \
        */

/* In log odds. */
#define PRESENCE 12.0f   /* between a piece that is plainly there and one that is plainly not */
#define CENTRING 3.0f    /* for a piece's centre to lie on the peak */
#define STEP_COST 50.0f  /* for two pieces to be a pitch too far apart, past the slack; squared */
#define FLOOR_COST 20.0f /* likewise for the lowest to be off the floor */
/* In pitches. */
#define STEP_SLACK 0.13f
#define FLOOR_SLACK 0.25f

static float
get_peak (const ShotVessel *vessel, ShotRole role, int row)
{
  return row >= 0 && row < vessel->n_rows ? vessel->rows[row].peaks[role] : 0;
}

/* How many pieces lie above each row's top. A net that is unsure of just where a piece lies spreads
 * its peak out, so the area under the peaks counts, and not their height. */
typedef struct
{
  int n_rows;
  float above[MAX_ROWS + 1];
} Tally;

static void
take_tally (Tally *self, const ShotVessel *vessel, ShotRole role)
{
  self->n_rows = vessel->n_rows;
  self->above[0] = 0;
  for (int row = 0; row < vessel->n_rows; row++)
    {
      float spread = shot_float_max (0.9f, 0.17f * vessel->rows[row].pitch); /* as in training */

      self->above[row + 1] =
          self->above[row] + get_peak (vessel, role, row) / (sqrtf (2 * (float) G_PI) * spread);
    }
}

static float
count_above (const Tally *self, float y)
{
  int row = (int) CLAMP (y, 0, self->n_rows - 1);

  return self->above[row] + CLAMP (y - row, 0, 1) * (self->above[row + 1] - self->above[row]);
}

/* The cost of saying that this @share of a piece lies between two heights. */
static float
claim (const Tally *self, float top, float bottom, float share)
{
  float seen = count_above (self, bottom) - count_above (self, top);

  return PRESENCE * (share / 2 - shot_float_min (seen, 1.2f * share));
}

static ShotPiece
get_piece (const ShotVessel *vessel, ShotRole role, int row, float pitch)
{
  float above = get_peak (vessel, role, row - 1), below = get_peak (vessel, role, row + 1);
  float shift = (below - above) / (above + get_peak (vessel, role, row) + below + 0.01f);

  return shot_inspector_get_piece (vessel, row + 0.5f + shift, pitch);
}

static gboolean
shows_contents (const ShotBoard *board, int i)
{
  const float *kinds = board->vessels[i].kinds;

  return board->odds[i] > 0 && kinds[SHOT_KIND_TAGGED] + kinds[SHOT_KIND_COVERED] < 0.5f;
}

static gboolean
is_plain_peak (const ShotVessel *vessel, int row)
{
  float peak = get_peak (vessel, SHOT_ROLE_STACKED, row);

  return peak >= PLAIN_PEAK && peak >= get_peak (vessel, SHOT_ROLE_STACKED, row - 1) &&
         peak >= get_peak (vessel, SHOT_ROLE_STACKED, row + 1);
}

/* The median height of the vessels in @row, or in all rows if that is negative, and of their
 * pieces. Each is 0 where there are none. */
static void
measure_row (const ShotBoard *board, int row, const float *scales, float *height, float *pitch)
{
  g_autofree float *pitches = g_new (float, (gsize) MOST *MAX_ROWS);
  float heights[MOST];
  int n_heights = 0, n_pitches = 0;

  for (int i = 0; i < board->count; i++)
    if (shows_contents (board, i) && (row < 0 || board->rows[i] == row))
      {
        const ShotVessel *vessel = &board->vessels[i];

        heights[n_heights++] = vessel->spot.box.height / scales[i];
        for (int y = 0; y < vessel->n_rows; y++)
          if (is_plain_peak (vessel, y))
            pitches[n_pitches++] = vessel->rows[y].pitch * vessel->row_height / scales[i];
      }
  *height = shot_float_median (heights, n_heights);
  *pitch = shot_float_median (pitches, n_pitches);
}

/* A row of taller vessels stands nearer, unless its layers are of the usual height. */
static void
measure_scales (ShotMeasures *self, const ShotBoard *board)
{
  for (int first = 0, end = 0; first < board->count; first = end)
    {
      float height, pitch, scale;

      measure_row (board, board->rows[first], self->scales, &height, &pitch);
      scale = height / self->height;
      if (fabsf (scale - 1) > MOST_PERSPECTIVE ||
          (pitch > 0 && fabsf (pitch / self->pitch - 1) < fabsf (scale - 1) / 3))
        scale = 1;
      while (end < board->count && board->rows[end] == board->rows[first])
        self->scales[end++] = scale;
    }
}

float
shot_stack_measure_room (const ShotVessel *vessel)
{
  float room = 0;

  for (int row = 0; row < vessel->n_rows; row++)
    room += vessel->rows[row].room * vessel->row_height;
  return room;
}

gboolean
shot_stack_measure (ShotMeasures *self, const ShotBoard *board)
{
  float floors[MOST], rooms[MOST];
  int n_floors = 0, n_rooms = 0;

  for (int i = 0; i < board->count; i++)
    self->scales[i] = 1;
  measure_row (board, -1, self->scales, &self->height, &self->pitch);
  if (self->height == 0)
    return FALSE;
  measure_scales (self, board);
  measure_row (board, -1, self->scales, &self->height, &self->pitch);
  if (self->pitch == 0)
    self->pitch = self->height / 4.5f;

  for (int i = 0; i < board->count; i++)
    if (shows_contents (board, i))
      {
        const ShotVessel *vessel = &board->vessels[i];
        ShotBox box = vessel->spot.box;
        int row = vessel->n_rows - 1;

        rooms[n_rooms++] =
            self->height + (shot_stack_measure_room (vessel) - box.height) / self->scales[i];
        while (row >= 0 && !is_plain_peak (vessel, row))
          row--;
        if (row >= 0)
          floors[n_floors++] = (box.y + box.height / 2 - vessel->top -
                                (row + 0.5f + vessel->rows[row].pitch / 2) * vessel->row_height) /
                               self->scales[i];
      }
  self->floor = shot_float_median (floors, n_floors);
  self->capacity = shot_float_median (rooms, n_rooms) / self->pitch;
  return TRUE;
}

static float
strain (float off, float slack, float cost)
{
  return cost * shot_float_square (shot_float_max (0, fabsf (off) - slack));
}

static void
find_stacks (ShotStacks stacks, const ShotVessel *vessel, const ShotMeasures *measures, float scale)
{
  ShotBox box = vessel->spot.box;
  float usual = CLAMP (measures->pitch * scale / vessel->row_height, 1, vessel->n_rows);
  float floor =
      (box.y + box.height / 2 - measures->floor * scale - vessel->top) / vessel->row_height;
  /* The least cost of a stack whose piece of that number lies in that row, and the row below. */
  float costs[WATER_MAX_LAYERS][MAX_ROWS], off_peak[MAX_ROWS], pitches[MAX_ROWS];
  Tally tally;
  guint8 below[WATER_MAX_LAYERS][MAX_ROWS] = { 0 };

  take_tally (&tally, vessel, SHOT_ROLE_STACKED);
  for (int row = 0; row < vessel->n_rows; row++)
    {
      float y = row + 0.5f, pitch = pitches[row] = sqrtf (usual * vessel->rows[row].pitch);

      off_peak[row] = CENTRING * (PLAIN_PEAK - get_peak (vessel, SHOT_ROLE_STACKED, row));
      costs[0][row] = off_peak[row] + claim (&tally, y, y + pitch / 2, 0.5f) +
                      strain ((floor - y) / pitch - 0.5f, FLOOR_SLACK, FLOOR_COST);
    }
  for (int n = 1; n < WATER_MAX_LAYERS; n++)
    for (int row = 0; row < vessel->n_rows; row++)
      {
        costs[n][row] = INFINITY;
        for (int under = row + 1 + (int) (usual / 2); under < MIN (vessel->n_rows, row + 2 * usual);
             under++)
          {
            float pitch = (pitches[row] + pitches[under]) / 2;
            float slack = shot_float_max (STEP_SLACK, 0.6f / pitch);
            float cost = costs[n - 1][under] + off_peak[row] +
                         claim (&tally, row + 0.5f, under + 0.5f, 1) +
                         strain ((under - row) / pitch - 1, slack, STEP_COST);

            if (cost < costs[n][row])
              costs[n][row] = cost, below[n][row] = under;
          }
      }

  stacks[0] = (ShotStack){ 0 };
  for (int height = 1; height <= WATER_MAX_LAYERS; height++)
    {
      ShotStack *stack = &stacks[height];
      int row = 0;

      *stack = (ShotStack){ INFINITY, height };
      for (int top = 0; top < vessel->n_rows; top++)
        {
          float y = top + 0.5f;
          float cost = costs[height - 1][top] + claim (&tally, y - pitches[top] / 2, y, 0.5f);

          if (cost < stack->cost)
            stack->cost = cost, row = top;
        }
      for (int n = height - 1; n >= 0 && stack->cost < PRESENCE; row = below[n--][row])
        stack->pieces[n] = get_piece (vessel, SHOT_ROLE_STACKED, row, pitches[row]);
    }
}

static const ShotStack *
get_likeliest (const ShotStacks stacks)
{
  const ShotStack *best = stacks;

  for (int height = 1; height <= WATER_MAX_LAYERS; height++)
    best = stacks[height].cost < best->cost ? &stacks[height] : best;
  return best;
}

/* Stacks that reach equally high hold equally many pieces, so they share what each shows of that.
 */
static void
pool_evidence (ShotStacks *all, const ShotBoard *board, const ShotMeasures *measures)
{
  float levels[MOST], costs[MOST][WATER_MAX_LAYERS + 1];

  for (int i = 0; i < board->count; i++)
    {
      const ShotStack *best = get_likeliest (all[i]);
      ShotBox box = board->vessels[i].spot.box, top = best->pieces[MAX (best->height, 1) - 1].box;

      levels[i] = best->height > 0 && shows_contents (board, i)
                      ? (box.y + box.height / 2 - top.y + top.height / 2) / measures->scales[i]
                      : NAN;
      for (int height = 0; height <= WATER_MAX_LAYERS; height++)
        costs[i][height] = all[i][height].cost - best->cost;
    }
  for (int i = 0; i < board->count; i++)
    for (int height = 0; height <= WATER_MAX_LAYERS; height++)
      {
        float sum = 0, count = 0;

        for (int j = 0; j < board->count; j++)
          if (fabsf (levels[j] - levels[i]) < SAME_LEVEL * measures->pitch)
            sum += shot_float_min (costs[j][height], PRESENCE), count++;
        all[i][height].cost = count > 0 && costs[i][height] < PRESENCE
                                  ? (sum / count * POOLING + costs[i][height] * (1 - POOLING))
                                  : costs[i][height];
      }
}

ShotStacks *
shot_stack_find_all (const ShotBoard *board, const ShotMeasures *measures)
{
  ShotStacks *all = g_new (ShotStacks, board->count);

  for (int i = 0; i < board->count; i++)
    find_stacks (all[i], &board->vessels[i], measures, measures->scales[i]);
  pool_evidence (all, board, measures);
  return all;
}

float
shot_stack_find_single (ShotPiece *piece, const ShotVessel *vessel, ShotRole role)
{
  int best = 0;
  float pitch;
  Tally tally;

  for (int row = 0; row < vessel->n_rows; row++)
    best = get_peak (vessel, role, row) > get_peak (vessel, role, best) ? row : best;
  pitch = vessel->rows[best].pitch;
  *piece = get_piece (vessel, role, best, pitch);
  piece->is_tag = role == SHOT_ROLE_TAG;
  take_tally (&tally, vessel, role);
  return -claim (&tally, best + 0.5f - pitch / 2, best + 0.5f + pitch / 2, 1);
}
