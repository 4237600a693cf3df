#include "core/water/screenshot/doubts.h"

#include "core/water/rules/rules.h"
#include "core/water/screenshot/weights.h"

static void
doubt_bottle (WaterPictureReading *shot, guint bottle)
{
  shot->doubtful[bottle] = (1U << shot->level.bottles[bottle].capacity) - 1;
}

static float
box_distance (const WaterBox *p, const WaterBox *q)
{
  return hypotf (p->x + p->width / 2.0f - (q->x + q->width / 2.0f),
                 (p->y + p->height - (q->y + q->height)) / 2.0f);
}

static guint
nearest_bottle (const WaterPictureReading *shot, const WaterBox *box)
{
  guint nearest = 0;

  for (guint i = 1; i < shot->level.n_bottles; i++)
    if (box_distance (&shot->boxes[i], box) < box_distance (&shot->boxes[nearest], box))
      nearest = i;
  return nearest;
}

/* The bottle of @shot that stands where bottle @index of @rival does and holds as much, or -1. */
static int
find_counterpart (const WaterPictureReading *shot, const WaterPictureReading *rival, guint index)
{
  guint i = nearest_bottle (shot, &rival->boxes[index]);

  return 2 * box_distance (&shot->boxes[i], &rival->boxes[index]) <= shot->boxes[i].width &&
                 shot->level.bottles[i].capacity == rival->level.bottles[index].capacity
             ? (int) i
             : -1;
}

/* Gives each colour of @shot the one of @rival that it shares most layers with, no two the same, so
 * that a layer which has changed sides is the one to differ. Air and hidden layers stay. */
static void
pair_colours (const WaterPictureReading *shot,
              const WaterPictureReading *rival,
              WaterColour *theirs)
{
  guint16 shared[WATER_MAX_COLOURS + 1][WATER_MAX_COLOURS + 1] = { 0 };
  gboolean taken[WATER_MAX_COLOURS + 1] = { FALSE };
  int most = 0;

  for (guint j = 0; j < rival->level.n_bottles; j++)
    for (int i = find_counterpart (shot, rival, j), layer = 0;
         i >= 0 && layer < shot->level.bottles[i].height; layer++)
      {
        WaterColour our = shot->level.bottles[i].layers[layer];
        WaterColour their = rival->level.bottles[j].layers[layer];

        if (our == WATER_HIDDEN || their == WATER_HIDDEN)
          continue;
        shared[our][their]++;
        most = MAX (most, shared[our][their]);
      }
  for (; most > 0; most--)
    for (guint our = 1; our <= shot->n_colours; our++)
      for (guint their = 1; their <= rival->n_colours && theirs[our] == WATER_EMPTY; their++)
        if (shared[our][their] == most && !taken[their])
          {
            theirs[our] = their;
            taken[their] = TRUE;
          }
}

/* Doubts whatever @rival reads otherwise. A bottle that it lacks says nothing, since an outline
 * that follows the liquid misses the empty ones; one that only it has may have been missed. */
static void
doubt_differences (WaterPictureReading *shot, const WaterPictureReading *rival)
{
  WaterColour theirs[WATER_HIDDEN + 1] = { [WATER_HIDDEN] = WATER_HIDDEN };

  pair_colours (shot, rival, theirs);
  for (guint j = 0; j < rival->level.n_bottles; j++)
    {
      int i = find_counterpart (shot, rival, j);

      if (i < 0)
        doubt_bottle (shot, nearest_bottle (shot, &rival->boxes[j]));
      for (int layer = 0; i >= 0 && layer < shot->level.bottles[i].capacity; layer++)
        {
          WaterColour our = shot->level.bottles[i].layers[layer];
          WaterColour their = rival->level.bottles[j].layers[layer];

          if (theirs[our] != their || (our == WATER_EMPTY) != (their == WATER_EMPTY))
            shot->doubtful[i] |= 1U << layer;
        }
    }
}

/* Uneven gaps in a row suggest that a bottle was missed, or that something else was taken for one.
 */
static void
doubt_gaps (WaterPictureReading *shot)
{
  for (guint row = 0, first = 0; row < shot->n_rows; first += shot->row_lengths[row++])
    {
      guint end = first + shot->row_lengths[row];
      int closest = G_MAXINT;

      for (guint i = first + 1; i < end; i++)
        closest = MIN (closest, shot->boxes[i].x - shot->boxes[i - 1].x);
      for (guint i = first + 1; i < end; i++)
        if (shot->boxes[i].x - shot->boxes[i - 1].x > DOUBT_GAP * closest)
          {
            doubt_bottle (shot, i - 1);
            doubt_bottle (shot, i);
          }
    }
}

/* The counts cannot show that an empty bottle was missed or imagined, but games deal two. */
static void
doubt_empties (WaterPictureReading *shot)
{
  const WaterLevel *level = &shot->level;
  int n_empty = 0;

  for (guint i = 0; i < level->n_bottles; i++)
    if (level->bottles[i].height == 0)
      n_empty++;
    else if (level->bottles[i].height < level->bottles[i].capacity)
      return;
  for (guint i = 0; i < level->n_bottles; i++)
    if (level->bottles[i].height == 0 && n_empty != DOUBT_USUAL_EMPTIES &&
        level->n_bottles >= DOUBT_DEALT_BOTTLES)
      shot->doubtful[i] |= 1;
}

static gboolean
is_misread (const ShotReading *reading)
{
  const WaterLevel *level = &reading->shot.level;
  int n_doubtful = 0, n_slots = 0;

  for (guint i = 0; i < level->n_bottles; i++)
    {
      n_doubtful += __builtin_popcount (reading->shot.doubtful[i]);
      n_slots += level->bottles[i].capacity;
    }
  /* No game sets a level without room to move. */
  return reading->quality < DOUBT_TRUSTED_QUALITY || reading->n_misfits > 0 || reading->overruled ||
         reading->strain > DOUBT_STRAIN || n_doubtful > DOUBT_MAX_SHARE * n_slots ||
         n_slots == reading->n_known + reading->n_hidden;
}

void
shot_doubts_mark (GArray *readings)
{
  ShotReading *all = (ShotReading *) readings->data;
  WaterPictureReading *shot = &all[0].shot;

  for (guint i = 1; i < readings->len && all[i].score > all[0].score - DOUBT_CLOSE_SCORE; i++)
    doubt_differences (shot, &all[i].shot);
  doubt_gaps (shot);
  doubt_empties (shot);
  /* A sorted level shows nothing of how high a layer is. */
  if (shot->level.rule == WATER_RULE_WATER && water_rules_are_bottles_sorted (&shot->level))
    for (guint i = 0; i < shot->level.n_bottles; i++)
      doubt_bottle (shot, i);
  shot->misread = is_misread (&all[0]);
}
