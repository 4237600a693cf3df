#include "core/water/screenshot/locator.h"

#include "core/water/screenshot/float.h"
#include "core/water/screenshot/net.h"

#define CELL 8    /* pixels of the input to one cell of the output */
#define MARGIN 16 /* pixels added to the input, for vessels that its edge cuts */
#define MAX_SPOTS 256

/* The channels of a cell. */
enum
{
  ODDS,
  RIGHT,      /* to the vessel's centre, in cells */
  DOWN,       /* in pairs of cells */
  LOG_WIDTH,  /* against 20 pixels */
  LOG_HEIGHT, /* against 80 */
};

ShotTensor *
shot_locator_run (const ShotTensor *input)
{
  g_autofree ShotTensor *fine = shot_net_run (SHOT_NET_FINE, input);
  g_autofree ShotTensor *middle = shot_net_run (SHOT_NET_MIDDLE, fine);
  g_autofree ShotTensor *coarse = shot_net_run (SHOT_NET_COARSE, middle);
  g_autofree ShotTensor *mixed = NULL;

  shot_tensor_add (middle, coarse, 1);
  mixed = shot_net_run (SHOT_NET_MIX, middle);
  shot_tensor_add (fine, mixed, 1);
  return shot_net_run (SHOT_NET_CELLS, fine);
}

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  const ShotSpot *p = a, *q = b;

  return (p->score < q->score) - (p->score > q->score);
}

/* What each cell that scores at least @least says, best first. */
static GArray *
gather_votes (const ShotTensor *cells, ShotBox region, float across, float down, float least)
{
  GArray *votes = g_array_new (FALSE, FALSE, sizeof (ShotSpot));

  for (int y = 0; y < cells->height; y++)
    for (int x = 0; x < cells->width; x++)
      {
        const float *cell = shot_tensor_at (cells, x, y);
        ShotSpot vote = { .score = shot_float_sigmoid (cell[ODDS]) };

        if (vote.score < least)
          continue;
        vote.box = (ShotBox){
          region.x + (x + 0.5f + cell[RIGHT] - cells->width / 2.0f) * CELL / across,
          region.y + (y + 0.5f + 2 * cell[DOWN] - cells->height / 2.0f) * CELL / down,
          expf (CLAMP (cell[LOG_WIDTH], -2, 2)) * 20 / across,
          expf (CLAMP (cell[LOG_HEIGHT], -2, 2)) * 80 / down,
        };
        g_array_append_val (votes, vote);
      }
  g_array_sort (votes, compare_scores);
  return votes;
}

static gboolean
is_within (ShotBox box, ShotBox of, float widths, float heights)
{
  return fabsf (box.x - of.x) < widths * of.width && fabsf (box.y - of.y) < heights * of.height;
}

/* The mean of the votes that agree with the first. All that overlap it are spent. */
static ShotSpot
merge_votes (ShotSpot *votes, guint count)
{
  ShotSpot best = votes[0];
  ShotBox sum = { 0 };
  float total = 0;

  for (ShotSpot *vote = votes; vote < votes + count; vote++)
    {
      float weight = is_within (vote->box, best.box, 0.3f, 0.15f) * shot_float_square (vote->score);

      sum =
          (ShotBox){ sum.x + weight * vote->box.x, sum.y + weight * vote->box.y,
                     sum.width + weight * vote->box.width, sum.height + weight * vote->box.height };
      total += weight;
      if (is_within (vote->box, best.box, 0.65f, 0.6f))
        vote->score = 0;
    }
  best.box = (ShotBox){ sum.x / total, sum.y / total, sum.width / total, sum.height / total };
  return best;
}

GArray *
shot_locator_find (
    const SolventPixels *pixels, ShotBox region, float scale, float widening, float least)
{
  float across = scale * widening;
  int width = (int) ceilf ((region.width * across + MARGIN) / 32) * 32;
  int height = (int) ceilf ((region.height * scale + MARGIN) / 32) * 32;
  ShotBox seen = { region.x, region.y, width / across, height / scale };
  g_autofree ShotTensor *input = shot_tensor_new_from_picture (pixels, seen, width, height, FALSE);
  g_autofree ShotTensor *cells = shot_locator_run (input);
  g_autoptr (GArray) votes = gather_votes (cells, region, across, scale, least / 2);
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (ShotSpot));

  for (guint i = 0; i < votes->len && spots->len < MAX_SPOTS; i++)
    if (g_array_index (votes, ShotSpot, i).score >= least)
      {
        ShotSpot spot = merge_votes (&g_array_index (votes, ShotSpot, i), votes->len - i);

        if (fabsf (spot.box.x - pixels->width / 2.0f) <
            pixels->width / 2.0f + 0.3f * spot.box.width)
          g_array_append_val (spots, spot);
      }
  return spots;
}
