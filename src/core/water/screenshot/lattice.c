/* Equal neighbours merge, so no one bottle shows the height of a layer. Three kinds of evidence are
 * pooled over all bottles: the colour varies little between a lattice's lines; marks recur at its
 * pitch, which is all that hidden layers show; and so does the relief of balls. Half the true pitch
 * does as well as the true one: the readings tell them apart. */
#include "core/water/screenshot/lattice.h"

#include "core/water/screenshot/weights.h"

#define ROW_SAMPLES 9
#define MAX_PITCHES 256

/* Running sums of each row's colour from the floor up, which give the variance of any span. */
typedef struct
{
  double l, a, b, squares;
} Sums;

typedef struct
{
  const ShotBoard *board;
  int start; /* the rows below show the floor, not what stands on it */
  Sums *sums[WATER_MAX_BOTTLES];
  float *ink;    /* by row: how far the middles of the bottles stand out from their sides */
  float *relief; /* by row and then sample: how fast the colour changes on the way up */
} Profiles;

typedef struct
{
  ShotLattice lattice;
  float cost;
} Fit;

typedef Fit (*FitFunc) (const Profiles *profiles, float pitch);

static void
add_texture (Profiles *profiles, int up, const ShotColour *row, const ShotColour *below)
{
  float ink = 0;

  for (int i = 2; i < ROW_SAMPLES - 2; i++)
    ink =
        shot_float_max (ink, shot_float_min (shot_colour_distance (row[i], row[0]),
                                             shot_colour_distance (row[i], row[ROW_SAMPLES - 1])));
  profiles->ink[up] += CLAMP (ink / LATTICE_INK - LATTICE_INK_FLOOR, 0, 1);
  for (int i = 0; i < ROW_SAMPLES; i++)
    profiles->relief[up * ROW_SAMPLES + i] +=
        shot_float_min (shot_colour_distance (row[i], below[i]), LATTICE_MAX_RELIEF);
}

static void
add_bottle (Profiles *profiles, const ShotImage *image, int index)
{
  const ShotBottle *bottle = &profiles->board->bottles[index];
  Sums *sums = profiles->sums[index] = g_new0 (Sums, bottle->height + 1);
  int width = profiles->board->outline->width;
  ShotColour below[ROW_SAMPLES] = { 0 };

  for (int up = 0; up < bottle->height; up++)
    {
      ShotColour samples[ROW_SAMPLES], c;

      for (int i = 0; i < ROW_SAMPLES; i++)
        samples[i] = shot_image_at (
            image,
            bottle->left +
                shot_float_round (width * (LATTICE_FROM + LATTICE_SPAN * i / (ROW_SAMPLES - 1))),
            bottle->bottom - up);
      c = shot_colour_median (samples, ROW_SAMPLES);
      sums[up + 1] = (Sums){ sums[up].l + c.l, sums[up].a + c.a, sums[up].b + c.b,
                             sums[up].squares + c.l * c.l + c.a * c.a + c.b * c.b };

      if (up > profiles->start && up < profiles->board->usual_height)
        add_texture (profiles, up, samples, below);
      memcpy (below, samples, sizeof below);
    }
}

/* The standard deviation of the rows from @low up to @high, times their number. */
static double
spread (const Sums *sums, int low, int high)
{
  const Sums *p = &sums[low], *q = &sums[high];
  double l = q->l - p->l, a = q->a - p->a, b = q->b - p->b;
  double scaled = (high - low) * (q->squares - p->squares) - l * l - a * a - b * b;

  return scaled > 0 ? sqrt (scaled) : 0;
}

static double
total_spread (const Profiles *profiles, float pitch, float base)
{
  double total = 0;

  for (int i = 0; i < profiles->board->count; i++)
    for (int line = 0, low = profiles->start; low < profiles->board->bottles[i].height; line++)
      {
        int high = MIN (shot_float_round (base + line * pitch), profiles->board->bottles[i].height);

        if (high > low)
          {
            total += spread (profiles->sums[i], low, high);
            low = high;
          }
      }
  return total;
}

static Fit
fit_colours (const Profiles *profiles, float pitch)
{
  Fit best = { { pitch }, INFINITY };

  for (int phase = 0; phase < LATTICE_PHASES; phase++)
    {
      float base = pitch * (LATTICE_LOWEST_BASE + (float) phase / LATTICE_PHASES);
      float cost = total_spread (profiles, pitch, base);

      if (cost < best.cost)
        best = (Fit){ { pitch, base }, cost };
    }
  return best;
}

/* One term of a Fourier series, whose crests are the middles of the layers. */
static Fit
fit_marks (const Profiles *profiles, float pitch)
{
  float x = 0, y = 0, base;

  for (int up = 0; up < profiles->board->usual_height; up++)
    if (profiles->ink[up] > 0)
      {
        x += profiles->ink[up] * cosf (2 * G_PI * up / pitch);
        y += profiles->ink[up] * sinf (2 * G_PI * up / pitch);
      }
  base = atan2f (y, x) / (2 * G_PI) - 0.5f;
  return (Fit){ { pitch, pitch * (base < LATTICE_LOWEST_BASE ? base + 1 : base) }, -hypotf (x, y) };
}

/* How well the relief matches itself one pitch higher. The first ball rests on the floor. */
static Fit
fit_relief (const Profiles *profiles, float pitch)
{
  int lag = (int) pitch, count = (profiles->board->usual_height - lag - 1) * ROW_SAMPLES;
  const float *low = profiles->relief, *high = low + lag * ROW_SAMPLES;
  float sum = 0;

  for (int i = 0; i < count; i++)
    sum += low[i] * (high[i] + (pitch - lag) * (high[i + ROW_SAMPLES] - high[i]));
  return (Fit){ { pitch, profiles->board->outline->width / LATTICE_FLOOR }, -sum };
}

/* How far the cost at @i dips below its neighbours on both sides; 0 unless it is the lowest. */
static float
measure_dip (const Fit *fits, int count, int i)
{
  float rims[2] = { fits[i].cost, fits[i].cost };

  for (int j = MAX (0, i - LATTICE_DIP_RIM); j < MIN (count, i + LATTICE_DIP_RIM + 1); j++)
    {
      if (ABS (j - i) <= LATTICE_DIP_ALONE && fits[j].cost < fits[i].cost)
        return 0;
      rims[j > i] = MAX (rims[j > i], fits[j].cost);
    }
  return MIN (rims[0], rims[1]) - fits[i].cost;
}

/* Tries every pitch, and writes to @lattices at most @wanted that @fit singles out. */
static int
sweep (const Profiles *profiles, FitFunc fit, int wanted, ShotLattice *lattices)
{
  const ShotBoard *board = profiles->board;
  float pitch =
      shot_float_max (LATTICE_MIN_PITCH, shot_float_max (board->outline->width / LATTICE_PER_WIDTH,
                                                         board->usual_height / LATTICE_PER_HEIGHT));
  float dips[MAX_PITCHES] = { 0 }, shallowest = 0;
  Fit fits[MAX_PITCHES] = { 0 };
  int n_fits = 0, count = 0;

  for (; pitch < LATTICE_MAX_PITCH * board->usual_height && n_fits < MAX_PITCHES; n_fits++)
    {
      fits[n_fits] = fit (profiles, pitch);
      pitch *= LATTICE_PITCH_RATIO;
    }
  for (int i = 0; i < n_fits; i++)
    dips[i] = measure_dip (fits, n_fits, i);
  for (; count < wanted; count++)
    {
      int deepest = 0;

      for (int i = 1; i < n_fits; i++)
        if (dips[i] > dips[deepest])
          deepest = i;
      if (dips[deepest] <= shallowest)
        break;
      shallowest = shot_float_max (shallowest, dips[deepest] / LATTICE_SHALLOW);
      dips[deepest] = 0;
      lattices[count] = fits[deepest].lattice;
    }
  return count;
}

static int
drop_repeats (ShotLattice *lattices, int count)
{
  int kept = 0;

  for (int i = 0; i < count; i++)
    {
      gboolean is_new = TRUE;

      for (int j = 0; j < kept; j++)
        is_new &=
            fabsf (lattices[i].pitch - lattices[j].pitch) >
                LATTICE_SAME_PITCH * lattices[j].pitch ||
            fabsf (lattices[i].base - lattices[j].base) > LATTICE_SAME_BASE * lattices[j].pitch;
      if (is_new)
        lattices[kept++] = lattices[i];
    }
  return kept;
}

/* Half a layer above the floor may be thick glass, or a short lowest layer: offers both. */
static int
add_other_bases (ShotLattice *lattices, int count)
{
  for (int i = 0, first_count = count; i < first_count; i++)
    if (lattices[i].base < LATTICE_SHORT_LAYER * lattices[i].pitch ||
        lattices[i].base > LATTICE_THICK_FLOOR * lattices[i].pitch)
      {
        lattices[count] = lattices[i];
        lattices[count++].base -= copysignf (lattices[i].pitch, lattices[i].base);
      }
  return count;
}

int
shot_lattice_propose (const ShotImage *image,
                      const ShotBoard *board,
                      ShotLattice lattices[SHOT_MAX_LATTICES])
{
  g_autofree float *ink = g_new0 (float, board->usual_height);
  g_autofree float *relief = g_new0 (float, board->usual_height *ROW_SAMPLES);
  Profiles profiles = { board,
                        board->outline->width / (int) LATTICE_FLOOR +
                            board->outline->corner_height / 6,
                        .ink = ink, .relief = relief };
  int count;

  for (int i = 0; i < board->count; i++)
    add_bottle (&profiles, image, i);
  count = sweep (&profiles, fit_colours, SHOT_MAX_LATTICES / 4, lattices);
  count += sweep (&profiles, fit_marks, SHOT_MAX_LATTICES / 8, lattices + count);
  count += sweep (&profiles, fit_relief, SHOT_MAX_LATTICES / 8, lattices + count);
  for (int i = 0; i < board->count; i++)
    g_free (profiles.sums[i]);
  return add_other_bases (lattices, drop_repeats (lattices, count));
}
