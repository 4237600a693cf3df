/* Ink is whatever stands out from the layer's colour without reaching the window's border, as
 * gloss, walls and the next layer do. It is scaled to a small grid, so that neither its size
 * nor its place matters. */
#include "core/water/screenshot/glyph.h"

#include "core/water/screenshot/weights.h"

#define WINDOW 32
#define N_PARTS (SHOT_GLYPH_SIDE * SHOT_GLYPH_SIDE)

typedef struct
{
  float contrast[WINDOW * WINDOW];
  float threshold;
} Window;

typedef struct
{
  float x, y, width, height;
} Area;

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

/* @ink fills the mark's bounding box. */
static float
match_question_mark (const float *ink)
{
  /* Ninths of ink, between a light face and a bold one. */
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
  const float *foot = ink + N_PARTS - SHOT_GLYPH_SIDE;
  float model[N_PARTS];

  /* A 2 has the same hook, but a foot as wide as that. */
  if (shot_float_min (foot[1], foot[SHOT_GLYPH_SIDE - 2]) > QUESTION_MAX_FOOT)
    return 0;
  for (int i = 0; i < N_PARTS; i++)
    model[i] = picture[i] - '0';
  return correlate (model, ink);
}

static gboolean
is_solid_and_symmetric (const float *ink)
{
  float across = 0, down = 0, total = 0;

  for (int i = 0, last = SHOT_GLYPH_SIDE - 1; i < N_PARTS; i++)
    {
      int row = i / SHOT_GLYPH_SIDE, column = i % SHOT_GLYPH_SIDE;

      across += fabsf (ink[i] - ink[row * SHOT_GLYPH_SIDE + last - column]);
      down += fabsf (ink[i] - ink[(last - row) * SHOT_GLYPH_SIDE + column]);
      total += ink[i];
    }
  return total > N_PARTS / GLYPH_SOLID && shot_float_min (across, down) < GLYPH_LOPSIDED * total;
}

static float
ink_at (const Window *window, int x, int y)
{
  if (x < 0 || y < 0 || x >= WINDOW || y >= WINDOW)
    return 0;
  return CLAMP (window->contrast[y * WINDOW + x] / window->threshold - 0.5f, 0, 1);
}

static void
resample (const Window *window, Area area, float *ink)
{
  const int steps = 3 * SHOT_GLYPH_SIDE;

  memset (ink, 0, N_PARTS * sizeof *ink);
  for (int row = 0; row < steps; row++)
    for (int column = 0; column < steps; column++)
      ink[row / 3 * SHOT_GLYPH_SIDE + column / 3] +=
          ink_at (window, (int) (area.x + area.width * (column + 0.5f) / steps),
                  (int) (area.y + area.height * (row + 0.5f) / steps)) /
          9;
}

/* A square placed by the mean and the variance of the ink in @bounds, which a stray pixel moves
 * far less than it moves the bounds. */
static Area
centre_on_mass (const Window *window, Area bounds)
{
  float mass = 0, x = 0, y = 0, squares = 0, radius;

  for (int row = bounds.y; row < bounds.y + bounds.height; row++)
    for (int column = bounds.x; column < bounds.x + bounds.width; column++)
      {
        float ink = ink_at (window, column, row);

        mass += ink;
        x += ink * column;
        y += ink * row;
        squares += ink * (row * row + column * column);
      }
  if (mass == 0)
    return bounds;
  x /= mass;
  y /= mass;
  radius = GLYPH_RADIUS * sqrtf (shot_float_max (1, squares / mass - x * x - y * y));
  return (Area){ x + 0.5f - radius, y + 0.5f - radius, 2 * radius, 2 * radius };
}

static float
contrast (ShotColour colour, ShotColour paper)
{
  ShotColour d = shot_colour_add (colour, paper, -1);

  return sqrtf (d.l * d.l + GLYPH_CHROMA * (d.a * d.a + d.b * d.b));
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
  float peak = 0, aspect, ink[N_PARTS];
  int left, right, top, bottom;
  Window window;
  Area bounds;

  *self = (ShotGlyph){ 0 };
  /* Most layers are plain, which a coarse look at the middle shows. */
  for (int row = -4; row <= 4; row++)
    for (int column = -4; column <= 4; column++)
      peak = shot_float_max (
          peak, contrast (shot_image_at (image, shot_float_round (centre_x + width * column / 20),
                                         shot_float_round (centre_y + height * row / 20)),
                          paper));
  self->marked = peak > GLYPH_MIN_CONTRAST;
  if (!self->marked)
    return;

  window.threshold = GLYPH_INK * peak;
  for (int row = 0; row < WINDOW; row++)
    for (int column = 0; column < WINDOW; column++)
      window.contrast[row * WINDOW + column] = contrast (
          shot_image_interpolate (image, centre_x + width * ((column + 0.5f) / WINDOW - 0.5f),
                                  centre_y + height * ((row + 0.5f) / WINDOW - 0.5f)),
          paper);
  erase_from_border (&window);
  if (!find_extent (&window, 1, WINDOW, &left, &right) ||
      !find_extent (&window, WINDOW, 1, &top, &bottom) || bottom - top < WINDOW / 5)
    return;

  bounds = (Area){ left, top, right - left + 1, bottom - top + 1 };
  aspect = bounds.width * width / (bounds.height * height);
  resample (&window, bounds, ink);
  resample (&window, centre_on_mass (&window, bounds), self->ink);
  self->present = TRUE;
  self->question =
      aspect > QUESTION_MIN_ASPECT && aspect < QUESTION_MAX_ASPECT ? match_question_mark (ink) : 0;
  self->bold = peak > BADGE_CONTRAST * GLYPH_MIN_CONTRAST && aspect > BADGE_MIN_ASPECT &&
               aspect < BADGE_MAX_ASPECT && bounds.width > WINDOW / BADGE_SIZE &&
               ABS (left + right + 1 - WINDOW) <= WINDOW / 8 && is_solid_and_symmetric (ink);
}

float
shot_glyph_distance (const ShotGlyph *p, const ShotGlyph *q)
{
  return p->present && q->present ? 1 - correlate (p->ink, q->ink) : 0;
}
