/* Ink is whatever stands out from the layer's colour without reaching the window's border, as
 * gloss, walls and the next layer do. It is scaled to its bounding box, so that neither its size
 * nor its place matters. */
#include "water/screenshot/glyph.h"

#define WINDOW 32
#define N_PARTS (SHOT_GLYPH_SIDE * SHOT_GLYPH_SIDE)
#define MIN_CONTRAST 14

typedef struct
{
  float contrast[WINDOW * WINDOW];
  float threshold;
} Window;

static ShotColour
interpolate (const ShotImage *image, float x, float y)
{
  int left = (int) floorf (x), top = (int) floorf (y);
  ShotColour sum = { 0 };

  for (int row = top; row <= top + 1; row++)
    for (int column = left; column <= left + 1; column++)
      sum = shot_colour_add (sum, shot_image_at (image, column, row),
                             (1 - fabsf (x - column)) * (1 - fabsf (y - row)));
  return sum;
}

static void
erase_from_border (Window *window)
{
  int stack[WINDOW * WINDOW * 5], depth = 0;

  for (int i = 0; i < WINDOW; i++)
    {
      stack[depth++] = i;
      stack[depth++] = WINDOW * WINDOW - 1 - i;
      stack[depth++] = i * WINDOW;
      stack[depth++] = i * WINDOW + WINDOW - 1;
    }
  while (depth > 0)
    {
      int at = stack[--depth];

      if (at < 0 || at >= WINDOW * WINDOW || window->contrast[at] < window->threshold)
        continue;
      window->contrast[at] = 0;
      stack[depth++] = at - 1;
      stack[depth++] = at + 1;
      stack[depth++] = at - WINDOW;
      stack[depth++] = at + WINDOW;
    }
}

/* The range of rows or of columns that hold ink, grown from the middle across small gaps. */
static gboolean
find_extent (const Window *window, int along, int across, int *first, int *last)
{
  int counts[WINDOW] = { 0 }, seed = -1;

  for (int i = 0; i < WINDOW; i++)
    {
      for (int j = WINDOW / 8; j < WINDOW - WINDOW / 8; j++)
        counts[i] += window->contrast[i * along + j * across] >= window->threshold;
      if (counts[i] > 1 && (seed < 0 || ABS (i - WINDOW / 2) < ABS (seed - WINDOW / 2)))
        seed = i;
    }
  if (seed < 0 || ABS (seed - WINDOW / 2) > WINDOW / 6)
    return FALSE;
  *first = *last = seed;
  for (int i = seed; i >= 0 && *first - i <= WINDOW / 7; i--)
    if (counts[i] > 0)
      *first = i;
  for (int i = seed; i < WINDOW && i - *last <= WINDOW / 7; i++)
    if (counts[i] > 0)
      *last = i;
  return TRUE;
}

static float
correlate (const float *p, const float *q)
{
  float sum_p = 0, sum_q = 0, pp = 0, qq = 0, pq = 0, variances;

  for (int i = 0; i < N_PARTS; i++)
    {
      sum_p += p[i];
      sum_q += q[i];
      pp += p[i] * p[i];
      qq += q[i] * q[i];
      pq += p[i] * q[i];
    }
  variances = (N_PARTS * pp - sum_p * sum_p) * (N_PARTS * qq - sum_q * sum_q);
  return variances > 1e-3f ? (N_PARTS * pq - sum_p * sum_q) / sqrtf (variances) : 0;
}

static float
match_question_mark (const ShotGlyph *self)
{
  /* Tenths of ink, between a light face and a bold one. */
  static const char picture[N_PARTS + 1] = "2578998741"
                                           "7875457996"
                                           "4410002798"
                                           "0000003896"
                                           "0000368851"
                                           "0015886200"
                                           "0026851000"
                                           "0001210000"
                                           "0026852000"
                                           "0026852000";
  float ink[N_PARTS];

  if (self->aspect < 0.3f || self->aspect > 0.95f)
    return 0;
  for (int i = 0; i < N_PARTS; i++)
    ink[i] = picture[i] - '0';
  return correlate (ink, self->ink);
}

void
shot_glyph_find (ShotGlyph *self,
                 const ShotImage *image,
                 ShotColour paper,
                 float centre_x,
                 float centre_y,
                 float width,
                 float height)
{
  Window window;
  float peak = 0;
  int left, right, top, bottom;

  *self = (ShotGlyph){ 0 };
  /* Most layers are plain, which a coarse look at the middle shows. */
  for (int row = -4; row <= 4; row++)
    for (int column = -4; column <= 4; column++)
      {
        ShotColour colour = shot_image_at (image, shot_round (centre_x + width * column / 20),
                                           shot_round (centre_y + height * row / 20));

        peak = shot_max (peak, shot_colour_distance (colour, paper));
      }
  if (peak < MIN_CONTRAST)
    return;

  self->marked = peak > 1.5f * MIN_CONTRAST;
  window.threshold = peak / 2;
  for (int row = 0; row < WINDOW; row++)
    for (int column = 0; column < WINDOW; column++)
      window.contrast[row * WINDOW + column] = shot_colour_distance (
          paper, interpolate (image, centre_x + width * ((column + 0.5f) / WINDOW - 0.5f),
                              centre_y + height * ((row + 0.5f) / WINDOW - 0.5f)));
  erase_from_border (&window);
  if (!find_extent (&window, 1, WINDOW, &left, &right) ||
      !find_extent (&window, WINDOW, 1, &top, &bottom) || bottom - top < WINDOW / 5)
    return;

  for (int row = 0; row < 3 * SHOT_GLYPH_SIDE; row++)
    for (int column = 0; column < 3 * SHOT_GLYPH_SIDE; column++)
      {
        int x = left + (right - left + 1) * (2 * column + 1) / (6 * SHOT_GLYPH_SIDE);
        int y = top + (bottom - top + 1) * (2 * row + 1) / (6 * SHOT_GLYPH_SIDE);
        float ink = 2 * window.contrast[y * WINDOW + x] / peak - 0.5f;

        self->ink[row / 3 * SHOT_GLYPH_SIDE + column / 3] += CLAMP (ink, 0, 1) / 9;
      }
  self->present = TRUE;
  self->bold = peak > 2 * MIN_CONTRAST && right - left > WINDOW / 3 &&
               ABS (left + right + 1 - WINDOW) <= WINDOW / 8;
  self->aspect = (right - left + 1) * width / ((bottom - top + 1) * height);
  self->question = match_question_mark (self);
}

float
shot_glyph_distance (const ShotGlyph *p, const ShotGlyph *q)
{
  float sum = 0;

  if (!p->present || !q->present)
    return 0;
  for (int i = 0; i < N_PARTS; i++)
    sum += fabsf (p->ink[i] - q->ink[i]);
  return sum / N_PARTS + fabsf (logf (p->aspect / q->aspect)) / 2;
}
