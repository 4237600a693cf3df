#include "core/water/screenshot/doubts.h"

#include "core/water/rules.h"

#define CLOSE_SCORE 0.03f
#define TRUSTED_QUALITY 0.55f

static void
doubt_bottle (WaterScreenshot *shot, guint bottle)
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
nearest_bottle (const WaterScreenshot *shot, const WaterBox *box)
{
  guint nearest = 0;

  for (guint i = 1; i < shot->level.n_bottles; i++)
    if (box_distance (&shot->boxes[i], box) < box_distance (&shot->boxes[nearest], box))
      nearest = i;
  return nearest;
}

/* Doubts whatever @rival reads otherwise. A bottle that it lacks says nothing, since an outline
 * that follows the liquid misses the empty ones; one that only it has may have been missed. */
static void
doubt_differences (WaterScreenshot *shot, const WaterScreenshot *rival)
{
  /* Colours are paired as they are met. Air and hidden layers pair with themselves. */
  WaterColour theirs[WATER_HIDDEN + 1] = { [WATER_HIDDEN] = WATER_HIDDEN };
  WaterColour ours[WATER_HIDDEN + 1] = { [WATER_HIDDEN] = WATER_HIDDEN };

  for (guint j = 0; j < rival->level.n_bottles; j++)
    {
      guint i = nearest_bottle (shot, &rival->boxes[j]);
      const WaterBottle *bottle = &shot->level.bottles[i], *other = &rival->level.bottles[j];

      if (2 * box_distance (&shot->boxes[i], &rival->boxes[j]) > shot->boxes[i].width ||
          bottle->capacity != other->capacity)
        {
          doubt_bottle (shot, i);
          continue;
        }
      for (int layer = 0; layer < bottle->capacity; layer++)
        {
          WaterColour our = bottle->layers[layer], their = other->layers[layer];

          if (our != WATER_EMPTY && their != WATER_EMPTY && theirs[our] == 0 && ours[their] == 0)
            {
              theirs[our] = their;
              ours[their] = our;
            }
          shot->doubtful[i] |= (theirs[our] != their || ours[their] != our) << layer;
        }
    }
}

/* A gap in a row that would hold a bottle suggests that one was missed or is covered. */
static void
doubt_gaps (WaterScreenshot *shot)
{
  for (guint row = 0, first = 0; row < shot->n_rows; first += shot->row_lengths[row++])
    {
      guint end = first + shot->row_lengths[row];
      int closest = G_MAXINT;

      for (guint i = first + 1; i < end; i++)
        closest = MIN (closest, shot->boxes[i].x - shot->boxes[i - 1].x);
      for (guint i = first + 1; i < end; i++)
        if (shot->boxes[i].x - shot->boxes[i - 1].x > 1.8 * closest)
          {
            doubt_bottle (shot, i - 1);
            doubt_bottle (shot, i);
          }
    }
}

static gboolean
has_doubts (const WaterScreenshot *shot)
{
  for (guint i = 0; i < shot->level.n_bottles; i++)
    if (shot->doubtful[i] != 0)
      return TRUE;
  return FALSE;
}

void
shot_doubts_mark (GArray *readings)
{
  ShotReading *all = (ShotReading *) readings->data;
  WaterScreenshot *shot = &all[0].shot;

  for (guint i = 1; i < readings->len && all[i].score > all[0].score - CLOSE_SCORE; i++)
    doubt_differences (shot, &all[i].shot);
  doubt_gaps (shot);
  /* Something is wrong with a poor reading, even if nothing says what; and a sorted level shows
   * nothing of how high a layer is. */
  if ((all[0].quality < TRUSTED_QUALITY && !has_doubts (shot)) ||
      (shot->level.rule == WATER_RULE_WATER && water_rules_is_sorted (&shot->level)))
    for (guint i = 0; i < shot->level.n_bottles; i++)
      doubt_bottle (shot, i);
}
