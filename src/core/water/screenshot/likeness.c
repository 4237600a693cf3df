/* Bottles differ in what they hold, but share their upright edges. So the picture is reduced to a
 * coarse map of those edges, with no regard to colour, and the model's part of the map is
 * correlated with the rest. A margin around the model shows where the walls end. */
#include "core/water/screenshot/likeness.h"

#define SPOTS_ACROSS 14 /* of the map, to a bottle's width */
#define MAX_SPOTS_DOWN 100
#define MAX_SPOTS 250000.0f
#define SIDE_MARGIN 2 /* in spots */
#define END_MARGIN 5
#define HALF_STRENGTH 10 /* the difference in colour that counts as half an edge */
#define NOISE 0.003f     /* keeps the grain of a plain backdrop from passing for a faint bottle */
#define FLOOR_SHARE 0.7f /* of a likeness, that depends on there being a floor */
#define STRAY_COST 0.1f  /* in likeness, for each bottle width that a box is moved */

struct _ShotLikeness
{
  const ShotImage *image;
  float step; /* pixels to a spot */
  int width, height;
  float *edges;
  WaterBox box;
  int model_width, model_height;
  float *model; /* with a mean of 0 and a length of 1 */
};

static float
edge_at (const ShotLikeness *self, int x, int y)
{
  return x >= 0 && y >= 0 && x < self->width && y < self->height ? self->edges[y * self->width + x]
                                                                 : 0;
}

static float
saturate (float difference)
{
  return difference * difference / (difference * difference + HALF_STRENGTH * HALF_STRENGTH);
}

/* The sharpest change across a spot and half of each neighbour, so that a thin line is not lost. */
static float
measure_edge (const ShotImage *image, float step, int x, int y)
{
  int reach = MAX (1, (int) (step / 3)), row = (int) ((y + 0.5f) * step);
  float most = 0;

  for (int column = (int) ((x - 0.25f) * step); column <= (x + 1.25f) * step; column++)
    most = shot_float_max (most, shot_colour_distance (shot_image_at (image, column - reach, row),
                                                       shot_image_at (image, column + reach, row)));
  return saturate (most);
}

/* The spot at the top left of the model's window, were it centred where @box is. */
static void
locate (const ShotLikeness *self, WaterBox box, int *left, int *top)
{
  *left = shot_float_round ((box.x + box.width / 2.0f) / self->step - self->model_width / 2.0f);
  *top = shot_float_round ((box.y + box.height / 2.0f) / self->step - self->model_height / 2.0f);
}

/* Takes the part of the window that is the same in a mirror, and returns how much that is. */
static float
take_model (ShotLikeness *self, int left, int top)
{
  int count = self->model_width * self->model_height;
  float mean = 0, length = 0;

  for (int i = 0; i < count; i++)
    {
      int x = i % self->model_width, y = top + i / self->model_width;

      self->model[i] =
          (edge_at (self, left + x, y) + edge_at (self, left + self->model_width - 1 - x, y)) / 2;
      mean += self->model[i] / count;
    }
  for (int i = 0; i < count; i++)
    {
      self->model[i] -= mean;
      length += self->model[i] * self->model[i];
    }
  length = sqrtf (length);
  for (int i = 0; i < count && length > 0; i++)
    self->model[i] /= length;
  return length;
}

static void
centre_model (ShotLikeness *self)
{
  int left, top, best = 0;
  float most = 0;

  locate (self, self->box, &left, &top);
  for (int shift = -SPOTS_ACROSS / 5; shift <= SPOTS_ACROSS / 5; shift++)
    {
      float symmetry = take_model (self, left + shift, top);

      if (symmetry > most)
        most = symmetry, best = shift;
    }
  take_model (self, left + best, top);
  self->box.x = shot_float_round ((left + best + self->model_width / 2.0f) * self->step -
                                  self->box.width / 2.0f);
}

ShotLikeness *
shot_likeness_new (const ShotImage *image, WaterBox box)
{
  ShotLikeness *self = g_new0 (ShotLikeness, 1);

  self->step = fmaxf (fmaxf ((float) box.width / SPOTS_ACROSS, (float) box.height / MAX_SPOTS_DOWN),
                      fmaxf (1, sqrtf (image->width * image->height / MAX_SPOTS)));
  self->width = (int) (image->width / self->step) + 1;
  self->height = (int) (image->height / self->step) + 1;
  self->edges = g_new (float, (gsize) self->width * self->height);
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      self->edges[y * self->width + x] = measure_edge (image, self->step, x, y);

  self->image = image;
  self->box = box;
  self->model_width = 2 * (shot_float_round (box.width / self->step / 2) + SIDE_MARGIN);
  self->model_height = shot_float_round (box.height / self->step) + 2 * END_MARGIN;
  self->model = g_new0 (float, (gsize) self->model_width * self->model_height);
  centre_model (self);
  return self;
}

void
shot_likeness_free (ShotLikeness *self)
{
  g_free (self->edges);
  g_free (self->model);
  g_free (self);
}

WaterBox
shot_likeness_get_model (const ShotLikeness *self)
{
  return self->box;
}

/* Over the columns of the model from @first up to @end, which must be one half of it. */
static float
correlate_half (const ShotLikeness *self, int left, int top, int first, int end)
{
  int count = (end - first) * self->model_height;
  float sum = 0, squares = 0, product = 0;

  for (int y = MAX (0, -top); y < MIN (self->model_height, self->height - top); y++)
    for (int x = MAX (first, -left); x < MIN (end, self->width - left); x++)
      {
        float edge = self->edges[(top + y) * self->width + left + x];

        sum += edge;
        squares += edge * edge;
        product += edge * self->model[y * self->model_width + x];
      }
  return product * G_SQRT2 /
         sqrtf (shot_float_max (0, squares - sum * sum / count) + NOISE * count);
}

/* Both sides must match, or the place beside a bottle would pass for half of one. */
static float
correlate (const ShotLikeness *self, int left, int top)
{
  int middle = self->model_width / 2;

  return shot_float_min (correlate_half (self, left, top, 0, middle),
                         correlate_half (self, left, top, middle, self->model_width));
}

/* From 0 to 1: whether anything lies across the lower end of @box. The gap between two bottles has
 * two walls as well, but no floor. */
static float
measure_floor (const ShotLikeness *self, WaterBox box)
{
  int reach = MAX (1, box.width / 16);
  float least = 1;

  for (int x = box.x + box.width * 2 / 5; x <= box.x + box.width * 3 / 5; x += reach)
    {
      float most = 0;

      for (int y = box.y + box.height - box.width / 2; y < box.y + box.height + box.width / 3; y++)
        most =
            shot_float_max (most, shot_colour_distance (shot_image_at (self->image, x, y - reach),
                                                        shot_image_at (self->image, x, y + reach)));
      least = shot_float_min (least, saturate (most));
    }
  return least;
}

float
shot_likeness_settle (const ShotLikeness *self, WaterBox *box, float across, float down)
{
  float spots = self->box.width / self->step, most = -INFINITY;
  int reach_x = shot_float_round (across * spots), reach_y = shot_float_round (down * spots);
  int left, top, best_x = 0, best_y = 0, model_left, model_top;

  locate (self, *box, &left, &top);
  for (int y = -reach_y; y <= reach_y; y++)
    for (int x = -reach_x; x <= reach_x; x++)
      {
        float likeness = correlate (self, left + x, top + y) - STRAY_COST * hypotf (x, y) / spots;

        if (likeness > most)
          most = likeness, best_x = x, best_y = y;
      }

  /* By whole spots from the model, so that it sits on its bottle just as the model does. */
  locate (self, self->box, &model_left, &model_top);
  box->x = self->box.x + (self->box.width - box->width) / 2 +
           shot_float_round ((left + best_x - model_left) * self->step);
  box->y = self->box.y + (self->box.height - box->height) / 2 +
           shot_float_round ((top + best_y - model_top) * self->step);
  return most > 0 ? most * (1 - FLOOR_SHARE * (1 - measure_floor (self, *box))) : most;
}
