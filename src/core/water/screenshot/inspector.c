#include "core/water/screenshot/inspector.h"

#include "core/water/screenshot/float.h"
#include "core/water/screenshot/net.h"

#include <string.h>

#define ROWS SHOT_INSPECTOR_ROWS
#define COLUMNS 16
/* A crop's margins in rows, and its width in vessel widths. */
#define ABOVE (ROWS * 0.36f / 1.46f)
#define BELOW (ROWS * 0.1f / 1.46f)
#define WIDENING 1.5f

/* The net has seen few layers as thin as a tall vessel's. It slides along the vessel, so it can be
 * given more rows. */
#define TALL 9.0f /* layers, with the neck */
#define ROWS_PER_LAYER 6.0f
#define ROW_STEP 8 /* the rows are halved three times */

/* The channels of a row. */
enum
{
  HIDDEN = SHOT_N_ROLES,
  ROOM,
  LOG_PITCH,
  HALF_WIDTH,
  CORRECTION,
  ATTENTION = CORRECTION + 3,
};

/* One vessel on its way through the net. Its crop lies on its side, so a row of the vessel is a
 * column of these. */
typedef struct
{
  ShotTensor *crop, *clarity, *full, *half, *quarter;
  ShotTensor *shared; /* one of the last two */
} Work;

static void
start (Work *work, const SolventPixels *pixels, ShotVessel *vessel, int n_rows)
{
  ShotBox box = vessel->spot.box;
  float row_height = box.height / (n_rows - ABOVE - BELOW);
  ShotBox region = { box.x, box.y - row_height * (ABOVE - BELOW) / 2, box.width * WIDENING,
                     row_height * n_rows };
  g_autofree ShotTensor *first = NULL;

  vessel->top = region.y - region.height / 2;
  vessel->row_height = row_height;
  vessel->n_rows = n_rows;
  work->crop = shot_tensor_new_from_picture (pixels, region, 2 * COLUMNS, 2 * n_rows, TRUE);
  first = shot_net_run (SHOT_NET_FIRST, work->crop);
  work->clarity = shot_net_run (SHOT_NET_CLARITY, first);
  work->full = shot_net_run (SHOT_NET_FLATTEN, first);
  work->shared = work->half = shot_net_run (SHOT_NET_TO_HALF, work->full);
}

/* Tells each vessel the mean of the usual ones. */
static void
share (Work *works, int count, int n_usual, ShotNetPart tell)
{
  g_autofree ShotTensor *mean = shot_tensor_new (works->shared->width, 1, works->shared->channels);
  g_autofree ShotTensor *heard = NULL;

  for (int i = 0; i < n_usual; i++)
    {
      g_autofree ShotTensor *told = shot_net_run (tell, works[i].shared);

      shot_tensor_add (mean, told, 1.0f / n_usual);
    }
  heard = shot_net_run (tell + 1, mean);
  for (int i = 0; i < count; i++)
    {
      g_autofree ShotTensor *both = shot_tensor_new (heard->width, 1, heard->channels);
      g_autofree ShotTensor *used = NULL;

      shot_tensor_add (both, works[i].shared, 1);
      shot_tensor_add (both, heard, 1);
      used = shot_net_run (tell + 2, both);
      shot_tensor_add (works[i].shared, used, 1);
    }
}

static void
descend (Work *work)
{
  g_autofree ShotTensor *quarter = shot_net_run (SHOT_NET_TO_QUARTER, work->half);
  g_autofree ShotTensor *eighth = shot_net_run (SHOT_NET_EIGHTH, quarter);

  shot_tensor_add (quarter, eighth, 1);
  work->shared = work->quarter = shot_net_run (SHOT_NET_MIX_QUARTER, quarter);
}

static void
take_row (ShotVessel *vessel, const Work *work, const float *out, int index)
{
  ShotRow *row = &vessel->rows[index];
  float attention[COLUMNS];

  *row = (ShotRow){
    .room = shot_float_sigmoid (out[ROOM]),
    .hidden = out[HIDDEN],
    .pitch = 9 * expf (CLAMP (out[LOG_PITCH], -1.5f, 1.5f)),
    .half_width = (CLAMP (out[HALF_WIDTH], -0.8f, 1) + 1) / 4 * vessel->spot.box.width * WIDENING,
  };
  for (ShotRole role = 0; role < SHOT_N_ROLES; role++)
    row->peaks[role] = shot_float_sigmoid (out[role]);
  memcpy (row->correction, out + CORRECTION, sizeof row->correction);

  for (int column = 0; column < COLUMNS; column++)
    attention[column] = out[ATTENTION + column] + *shot_tensor_at (work->clarity, index, column);
  row->clarity = shot_float_softmax (attention, COLUMNS);
  for (int column = 0; column < COLUMNS; column++)
    for (int c = 0; c < 3; c++)
      row->rgb[c] += attention[column] *
                     shot_tensor_to_share (shot_tensor_at (work->crop, 2 * index, 2 * column)[c]);
}

static void
take_rows (ShotVessel *vessel, Work *work)
{
  g_autofree ShotTensor *mixed = NULL, *rows = NULL;

  shot_tensor_add (work->half, work->quarter, 1);
  mixed = shot_net_run (SHOT_NET_MIX_HALF, work->half);
  shot_tensor_add (work->full, mixed, 1);
  rows = shot_net_run (SHOT_NET_ROWS, work->full);
  for (int i = 0; i < vessel->n_rows; i++)
    take_row (vessel, work, shot_tensor_at (rows, i, 0), i);
}

static void
take_whole (ShotVessel *vessel, const ShotTensor *quarter)
{
  g_autofree ShotTensor *mean = shot_tensor_new (1, 1, quarter->channels), *whole = NULL;
  const float *out;

  for (int x = 0; x < quarter->width; x++)
    for (int c = 0; c < quarter->channels; c++)
      shot_tensor_at (mean, 0, 0)[c] += shot_tensor_at (quarter, x, 0)[c] / quarter->width;
  whole = shot_net_run (SHOT_NET_WHOLE, mean);
  out = shot_tensor_at (whole, 0, 0);
  memcpy (vessel->kinds, out, sizeof vessel->kinds);
  memcpy (vessel->styles, out + SHOT_N_KINDS, sizeof vessel->styles);
  vessel->upside_down = out[SHOT_N_KINDS + SHOT_N_STYLES];
  shot_float_softmax (vessel->kinds, SHOT_N_KINDS);
  shot_float_softmax (vessel->styles, SHOT_N_STYLES);
}

static void
inspect (const SolventPixels *pixels, ShotVessel *vessels, int count, int n_usual, int n_rows)
{
  g_autofree Work *works = NULL;

  g_assert (count >= 1 && n_usual >= 1 && n_usual <= count);
  works = g_new0 (Work, count);
  for (int i = 0; i < count; i++)
    start (&works[i], pixels, &vessels[i], n_rows);
  share (works, count, n_usual, SHOT_NET_TELL_HALF);
  for (int i = 0; i < count; i++)
    descend (&works[i]);
  share (works, count, n_usual, SHOT_NET_TELL_QUARTER);
  for (int i = 0; i < count; i++)
    {
      take_whole (&vessels[i], works[i].quarter);
      take_rows (&vessels[i], &works[i]);
      g_free (works[i].crop);
      g_free (works[i].clarity);
      g_free (works[i].full);
      g_free (works[i].half);
      g_free (works[i].quarter);
    }
}

/* The mean height of the pieces in pixels, or infinity if there is not one. */
static float
measure_pitch (const ShotVessel *vessels, int count)
{
  float sum = 0, total = 0;

  for (const ShotVessel *vessel = vessels; vessel < vessels + count; vessel++)
    for (const ShotRow *row = vessel->rows; row < vessel->rows + vessel->n_rows; row++)
      {
        float weight = shot_float_square (row->peaks[SHOT_ROLE_STACKED]);

        sum += weight * row->pitch * vessel->row_height;
        total += weight;
      }
  return total > 1 ? sum / total : INFINITY;
}

static gboolean
is_tall (const ShotVessel *vessel, float pitch)
{
  return vessel->spot.box.height > TALL * pitch;
}

/* Inspects the @tall vessels, or the others, by themselves. */
static void
inspect_apart (const SolventPixels *pixels,
               ShotVessel *vessels,
               int count,
               int n_usual,
               float pitch,
               gboolean tall)
{
  g_autofree ShotVessel *group = g_new (ShotVessel, count);
  g_autofree int *places = g_new (int, count);
  int size = 0, n_usual_in_group = 0;
  float sum = 0, n_rows;

  for (int i = 0; i < count; i++)
    if (is_tall (&vessels[i], pitch) == tall)
      {
        sum += vessels[i].spot.box.height / pitch;
        n_usual_in_group += i < n_usual;
        places[size] = i;
        group[size++] = vessels[i];
      }
  if (n_usual_in_group == 0)
    return;
  n_rows = shot_float_min (sum / size * ROWS_PER_LAYER + ABOVE + BELOW, SHOT_INSPECTOR_MAX_ROWS);
  inspect (pixels, group, size, n_usual_in_group,
           tall ? ROW_STEP * shot_float_round (n_rows / ROW_STEP) : ROWS);
  for (int i = 0; i < size; i++)
    vessels[places[i]] = group[i];
}

void
shot_inspector_run (const SolventPixels *pixels, ShotVessel *vessels, int count, int n_usual)
{
  gboolean any_tall = FALSE;
  float pitch;

  inspect (pixels, vessels, count, n_usual, ROWS);
  pitch = measure_pitch (vessels, n_usual);
  for (int i = 0; i < n_usual; i++)
    any_tall |= is_tall (&vessels[i], pitch);
  if (!any_tall)
    return;
  inspect_apart (pixels, vessels, count, n_usual, pitch, TRUE);
  /* The tall ones have told these that layers are thin. */
  inspect_apart (pixels, vessels, count, n_usual, pitch, FALSE);
}

static void
to_lab (const float rgb[3], float lab[3])
{
  static const float to_xyz[3][3] = { { 0.4339f, 0.3762f, 0.1899f },
                                      { 0.2126f, 0.7152f, 0.0722f },
                                      { 0.0178f, 0.1095f, 0.8727f } };
  float xyz[3] = { 0 };

  for (int i = 0; i < 3; i++)
    {
      for (int c = 0; c < 3; c++)
        xyz[i] += to_xyz[i][c] * powf ((CLAMP (rgb[c], 0, 1) + 0.055f) / 1.055f, 2.4f);
      xyz[i] = xyz[i] > 0.008856f ? cbrtf (xyz[i]) : 7.787f * xyz[i] + 16 / 116.0f;
    }
  lab[0] = 116 * xyz[1] - 16;
  lab[1] = 500 * (xyz[0] - xyz[1]);
  lab[2] = 200 * (xyz[1] - xyz[2]);
}

ShotPiece
shot_inspector_get_piece (const ShotVessel *vessel, float centre, float pitch)
{
  static const float squeeze[3] = { 0.8f, 0.7f, 0.7f };
  const ShotRow *middle = &vessel->rows[(int) CLAMP (centre, 0, vessel->n_rows - 1)];
  ShotPiece piece = { { vessel->spot.box.x, vessel->top + centre * vessel->row_height,
                        2 * middle->half_width, pitch * vessel->row_height },
                      middle->hidden };
  float weights[SHOT_INSPECTOR_MAX_ROWS], rgb[3] = { 0 }, correction[3] = { 0 };

  for (int i = 0; i < vessel->n_rows; i++)
    weights[i] = vessel->rows[i].clarity - shot_float_square (4 * (i + 0.5f - centre) / pitch);
  shot_float_softmax (weights, vessel->n_rows);
  for (int i = 0; i < vessel->n_rows; i++)
    for (int c = 0; c < 3; c++)
      {
        rgb[c] += weights[i] * vessel->rows[i].rgb[c];
        correction[c] += weights[i] * vessel->rows[i].correction[c];
      }
  to_lab (rgb, piece.colour);
  for (int c = 0; c < 3; c++)
    piece.colour[c] = piece.colour[c] * squeeze[c] + 4 * correction[c];
  return piece;
}
