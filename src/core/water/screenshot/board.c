#include "core/water/screenshot/board.h"

#include "core/water/screenshot/float.h"

#include <stdlib.h>

#define MOST SHOT_BOARD_MAX_VESSELS

/* Boxes this near to the usual size are given that size, which evens out the locator's errors. */
#define SAME_WIDTH 0.25f
#define SAME_HEIGHT 0.06f
#define PLAIN_SHARE 0.88f /* of the usual score: such vessels show how a row is spaced */
#define TOO_NEAR 0.85f    /* of that spacing */
#define NEW_ROW 0.45f     /* heights between two feet; a bottle that is picked up rises less */

/* Log odds of being in play. */
#define SUREST 9.0f      /* that the inspector is believed */
#define SCORE_WEIGHT 20  /* for the locator's score, as a share of the usual one... */
#define EVEN_SCORE 0.62f /* ...of which this share says nothing */
#define UNLOCATED 6.0f   /* at most, against one that it did not find */
#define CROWDED                                                                                    \
  7.0f             /* against one that stands too near a plainer one: the gap beside that, mostly */
#define ALONE 1.5f /* against a vessel that has a row to itself */

static float
get_foot (const ShotVessel *vessel)
{
  return vessel->spot.box.y + vessel->spot.box.height / 2;
}

static int
compare_feet (const void *a, const void *b)
{
  return (get_foot (a) > get_foot (b)) - (get_foot (a) < get_foot (b));
}

static int
compare_across (const void *a, const void *b)
{
  const ShotVessel *p = a, *q = b;

  return (p->spot.box.x > q->spot.box.x) - (p->spot.box.x < q->spot.box.x);
}

/* The median size, and the score of a plain vessel. */
static ShotSpot
find_usual (const ShotBoard *self)
{
  float widths[MOST], heights[MOST], scores[MOST];

  for (int i = 0; i < self->count; i++)
    {
      widths[i] = self->vessels[i].spot.box.width;
      heights[i] = self->vessels[i].spot.box.height;
      scores[i] = self->vessels[i].spot.score;
    }
  shot_float_median (scores, self->count);
  return (ShotSpot){
    { 0, 0, shot_float_median (widths, self->count), shot_float_median (heights, self->count) },
    scores[self->count * 3 / 4],
  };
}

static void
sort_into_rows (ShotBoard *self, float height)
{
  qsort (self->vessels, self->count, sizeof (ShotVessel), compare_feet);
  for (int first = 0, end = 0, row = 0; first < self->count; first = end, row++)
    {
      do
        self->rows[end++] = row;
      while (end < self->count && get_foot (&self->vessels[end]) <
                                      get_foot (&self->vessels[end - 1]) + NEW_ROW * height);
      qsort (self->vessels + first, end - first, sizeof (ShotVessel), compare_across);
    }
}

static gboolean
has_next (const ShotBoard *self, int i)
{
  return i >= 0 && i + 1 < self->count && self->rows[i + 1] == self->rows[i];
}

/* The usual distance between neighbours that score at least @least, or 0. */
static float
measure_step (const ShotBoard *self, float least)
{
  float steps[MOST];
  int count = 0;

  for (int i = 0, last = -1; i < self->count; i++)
    if (self->vessels[i].spot.score >= least)
      {
        if (last >= 0 && self->rows[last] == self->rows[i])
          steps[count++] = self->vessels[i].spot.box.x - self->vessels[last].spot.box.x;
        last = i;
      }
  shot_float_median (steps, count);
  return count > 0 ? steps[count / 3] : 0; /* below the median, since some span a gap */
}

/* An empty vessel may be too faint for the locator, so the inspector also looks beside each row and
 * in its gaps. Returns the new count; these places come last, and have no score. */
static int
add_vacancies (ShotBoard *self, const SolventPixels *pixels, ShotBox usual, float step)
{
  int count = self->count;

  for (int i = 0; i < self->count && step > 0; i++)
    for (int side = -1; side <= 1; side += 2)
      {
        ShotBox box = { self->vessels[i].spot.box.x + side * step,
                        get_foot (&self->vessels[i]) - usual.height / 2, usual.width,
                        usual.height };
        gboolean vacant =
            count < MOST && box.x > -box.width / 4 && box.x < pixels->width + box.width / 4;

        for (int j = 0; j < count && vacant; j++)
          vacant = fabsf (self->vessels[j].spot.box.x - box.x) > 0.7f * step ||
                   fabsf (self->vessels[j].spot.box.y - box.y) >
                       0.35f * (box.height + MAX (box.height, self->vessels[j].spot.box.height));
        if (vacant)
          self->vessels[count++].spot = (ShotSpot){ box };
      }
  return count;
}

static gboolean
is_crowded (const ShotBoard *self, int i, float step)
{
  ShotSpot spot = self->vessels[i].spot;

  for (int j = 0; j < self->count; j++)
    if (self->rows[j] == self->rows[i] && self->vessels[j].spot.score > spot.score &&
        fabsf (self->vessels[j].spot.box.x - spot.box.x) < TOO_NEAR * step)
      return TRUE;
  return FALSE;
}

static void
weigh_vessels (ShotBoard *self, float usual_score, float step)
{
  int n_in_row[MOST] = { 0 };

  for (int i = 0; i < self->count; i++)
    n_in_row[self->rows[i]] += self->vessels[i].spot.score > 0;
  for (int i = 0; i < self->count; i++)
    {
      const float *kinds = self->vessels[i].kinds;
      float out = kinds[SHOT_KIND_SPARE] + kinds[SHOT_KIND_DIMMED] + kinds[SHOT_KIND_NOTHING];
      float odds = logf ((1.0001f - out) / (out + 0.0001f));
      float share = shot_float_min (self->vessels[i].spot.score / usual_score, 1);
      float located = shot_float_max (SCORE_WEIGHT * (share - EVEN_SCORE), -UNLOCATED);

      /* The locator errs more by finding than by missing. It finds spares too, so it has no say in
       * whether a vessel is one. */
      if (located > 0)
        located *= 0.3f * kinds[SHOT_KIND_NOTHING] / (out + 0.0001f);
      self->odds[i] = CLAMP (odds, -SUREST, SUREST) + located;
      self->odds[i] -= ALONE * (n_in_row[self->rows[i]] == 1);
      self->odds[i] -=
          CROWDED *
          is_crowded (self, i, share < PLAIN_SHARE ? step : self->vessels[i].spot.box.width);
    }
}

/* Returns the usual spot. */
static ShotSpot
take_spots (ShotBoard *self, const GArray *spots)
{
  ShotSpot usual;

  self->count = MIN (spots->len, MOST);
  for (int i = 0; i < self->count; i++)
    self->vessels[i].spot = g_array_index (spots, ShotSpot, i);
  usual = find_usual (self);
  for (int i = 0; i < self->count; i++)
    {
      ShotBox *box = &self->vessels[i].spot.box;

      if (shot_float_mismatch (box->width, usual.box.width) < SAME_WIDTH)
        box->width = (box->width + 2 * usual.box.width) / 3;
      if (shot_float_mismatch (box->height, usual.box.height) < SAME_HEIGHT)
        box->height = usual.box.height;
    }
  return usual;
}

ShotBoard *
shot_board_new (const SolventPixels *pixels, const GArray *spots, float expected)
{
  ShotBoard *self = g_new0 (ShotBoard, 1);
  ShotSpot usual = take_spots (self, spots);
  int n_located = self->count;
  float step;

  if (n_located == 0)
    return self;
  sort_into_rows (self, usual.box.height);
  step = measure_step (self, PLAIN_SHARE * usual.score);
  self->count = add_vacancies (self, pixels, usual.box, step);
  shot_inspector_run (pixels, self->vessels, self->count, n_located);
  sort_into_rows (self, usual.box.height);
  weigh_vessels (self, shot_float_max (usual.score, expected), step);
  return self;
}

gboolean
shot_board_is_dimmed (const ShotBoard *self)
{
  float dimmed = 0, located = 0;

  for (int i = 0; i < self->count; i++)
    {
      dimmed += self->vessels[i].spot.score * self->vessels[i].kinds[SHOT_KIND_DIMMED];
      located += self->vessels[i].spot.score;
    }
  return self->count >= 2 && dimmed > located / 2;
}

float
shot_board_measure_slope (const ShotBoard *self)
{
  float slopes[MOST];
  int count = 0;

  for (int i = 0; i < self->count; i++)
    if (has_next (self, i) && self->vessels[i].spot.score > 0 &&
        self->vessels[i + 1].spot.score > 0)
      slopes[count++] = (get_foot (&self->vessels[i + 1]) - get_foot (&self->vessels[i])) /
                        (self->vessels[i + 1].spot.box.x - self->vessels[i].spot.box.x + 1);
  return shot_float_median (slopes, count);
}
