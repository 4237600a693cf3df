/* Equal neighbours merge, so no one bottle shows the height of a layer. Each bottle is reduced to
 * one colour a row, and a lattice is good where, over all bottles, that colour varies little
 * between its lines. Half the true pitch does as well; the reading tells them apart. */
#include "water/screenshot/lattice.h"

#define ROW_SAMPLES 9
#define MIN_PITCH 6
#define PITCH_RATIO 1.015f
#define N_PHASES 24
#define MAX_PITCHES 256

/* Running sums from the floor up, which give the variance of any span at once. */
typedef struct
{
  double l, a, b, squares;
} Sums;

typedef struct
{
  int count;
  int start; /* the rows below show the floor, not what stands on it */
  int heights[WATER_MAX_BOTTLES];
  Sums *sums[WATER_MAX_BOTTLES];
} Profiles;

static Sums *
sum_rows (const ShotImage *image, const ShotBottle *bottle, int width)
{
  Sums *sums = g_new0 (Sums, bottle->height + 1);

  for (int up = 0; up < bottle->height; up++)
    {
      ShotColour samples[ROW_SAMPLES], c;

      for (int i = 0; i < ROW_SAMPLES; i++)
        samples[i] = shot_image_at (
            image, bottle->left + shot_round (width * (0.22f + 0.56f * i / (ROW_SAMPLES - 1))),
            bottle->bottom - up);
      c = shot_colour_median (samples, ROW_SAMPLES);
      sums[up + 1] = (Sums){ sums[up].l + c.l, sums[up].a + c.a, sums[up].b + c.b,
                             sums[up].squares + c.l * c.l + c.a * c.a + c.b * c.b };
    }
  return sums;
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

  for (int i = 0; i < profiles->count; i++)
    for (int line = 0, low = profiles->start; low < profiles->heights[i]; line++)
      {
        int high = MIN (shot_round (base + line * pitch), profiles->heights[i]);

        if (high > low)
          {
            total += spread (profiles->sums[i], low, high);
            low = high;
          }
      }
  return total;
}

/* The best lattice of this @pitch. */
static ShotLattice
fit_base (const Profiles *profiles, float pitch, double whole)
{
  ShotLattice best = { pitch, 0, INFINITY };

  for (int phase = 0; phase < N_PHASES; phase++)
    {
      float base = pitch * ((float) phase / N_PHASES - 0.45f);
      float unexplained = total_spread (profiles, pitch, base) / whole;

      if (unexplained < best.unexplained)
        best = (ShotLattice){ pitch, base, unexplained };
    }
  return best;
}

/* How far the fit at @i dips below its neighbours on both sides; 0 unless it is the lowest. */
static float
measure_dip (const ShotLattice *fits, int count, int i)
{
  float rims[2] = { 0 };

  for (int j = MAX (0, i - 14); j < MIN (count, i + 15); j++)
    {
      if (ABS (j - i) <= 6 && fits[j].unexplained < fits[i].unexplained)
        return 0;
      rims[j > i] = MAX (rims[j > i], fits[j].unexplained);
    }
  return MIN (rims[0], rims[1]) - fits[i].unexplained;
}

static int
keep_deepest (const ShotLattice *fits, int n_fits, ShotLattice *lattices)
{
  float dips[MAX_PITCHES];
  int count = 0;

  for (int i = 0; i < n_fits; i++)
    dips[i] = measure_dip (fits, n_fits, i);
  while (n_fits > 0 && count < SHOT_MAX_LATTICES / 2)
    {
      int deepest = 0;

      for (int i = 1; i < n_fits; i++)
        if (dips[i] > dips[deepest])
          deepest = i;
      if (dips[deepest] <= 0)
        break;
      dips[deepest] = 0;
      lattices[count++] = fits[deepest];
    }
  return count;
}

/* Half a layer above the floor may be thick glass, or a short lowest layer: offers both. */
static int
add_other_bases (ShotLattice *lattices, int count)
{
  for (int i = 0, first_count = count; i < first_count; i++)
    if (lattices[i].base < -0.2f * lattices[i].pitch || lattices[i].base > 0.4f * lattices[i].pitch)
      {
        lattices[count] = lattices[i];
        lattices[count++].base -= copysignf (lattices[i].pitch, lattices[i].base);
      }
  return count;
}

int
shot_lattices_propose (const ShotImage *image,
                       const ShotBoard *board,
                       ShotLattice lattices[SHOT_MAX_LATTICES])
{
  int width = board->outline->width, n_fits = 0;
  Profiles profiles = { board->count, width / 12 + board->outline->corner_height / 6 };
  float pitch = fmaxf (MIN_PITCH, fmaxf (width / 5.0f, board->usual_height / 20.0f));
  ShotLattice fits[MAX_PITCHES];
  double whole;

  for (int i = 0; i < board->count; i++)
    {
      profiles.heights[i] = board->bottles[i].height;
      profiles.sums[i] = sum_rows (image, &board->bottles[i], width);
    }
  whole = total_spread (&profiles, image->height, 0);
  while (whole > 0 && pitch < 0.6f * board->usual_height && n_fits < MAX_PITCHES)
    {
      fits[n_fits++] = fit_base (&profiles, pitch, whole);
      pitch *= PITCH_RATIO;
    }
  for (int i = 0; i < board->count; i++)
    g_free (profiles.sums[i]);
  return add_other_bases (lattices, keep_deepest (fits, n_fits, lattices));
}
