#include "core/water/screenshot/closed.h"

#include "core/water/screenshot/weights.h"

/* The colour of @shot that @tag names, which no layer need show yet; WATER_EMPTY for none. */
static WaterColour
name_colour (WaterPictureReading *shot, ShotTag tag, gboolean *doubtful)
{
  WaterColour nearest = WATER_EMPTY;
  float least = INFINITY;

  if (!tag.present)
    return WATER_EMPTY;
  for (guint colour = 1; colour <= shot->n_colours; colour++)
    {
      float distance =
          shot_colour_distance_paled (tag.colour, shot_colour_from_rgb (shot->rgb[colour]));

      if (distance < least)
        {
          least = distance;
          nearest = colour;
        }
    }
  *doubtful = fabsf (least - TAG_MATCH) < TAG_DOUBT;
  if (least < TAG_MATCH)
    return nearest;
  if (hypotf (tag.colour.a, tag.colour.b) < TAG_MIN_CHROMA || shot->n_colours == WATER_MAX_COLOURS)
    return WATER_EMPTY;
  shot->rgb[++shot->n_colours] = shot_colour_to_rgb (tag.colour);
  return shot->n_colours;
}

/* A layer in the colour of the @cloth may be a cover that was taken for a bottle. */
static void
doubt_cloth (WaterPictureReading *shot, ShotColour cloth)
{
  for (guint i = 0; i < shot->level.n_bottles; i++)
    for (int layer = 0; layer < shot->level.bottles[i].height; layer++)
      {
        WaterColour colour = shot->level.bottles[i].layers[layer];

        if (colour != WATER_HIDDEN &&
            shot_colour_distance (shot_colour_from_rgb (shot->rgb[colour]), cloth) < TAG_EVEN)
          shot->doubtful[i] |= 1U << layer;
      }
}

static void
close_bottle (WaterPictureReading *shot, guint bottle, ShotTag tag)
{
  gboolean doubtful = FALSE;
  WaterColour colour = name_colour (shot, tag, &doubtful);

  shot->level.obstacles[shot->level.n_obstacles++] = (WaterObstacle){
    .bottles = WATER_BIT (bottle),
    .kind = WATER_OBSTACLE_CLOSED,
    .until = colour != WATER_EMPTY ? WATER_UNTIL_COLOUR : WATER_UNTIL_NEVER,
    .until_colour = colour,
  };
  shot->doubtful[bottle] = doubtful << (shot->level.bottles[bottle].capacity - 1);
  if (colour == WATER_EMPTY)
    shot->unknown_covers |= WATER_BIT (bottle);
}

gboolean
shot_closed_settle (WaterPictureReading *shot, const ShotBoard *board, int *sources)
{
  int n_open = (int) shot->level.n_bottles - board->n_covers;
  ShotBoard all = { .count = shot->level.n_bottles };
  WaterPictureReading before = *shot;
  int old_sources[WATER_MAX_BOTTLES];

  if (board->n_covers > WATER_MAX_OBSTACLES)
    return FALSE;
  for (int i = 0; i < all.count; i++)
    {
      all.bottles[i] =
          i < n_open ? board->bottles[sources[i]] : shot_board_locate_covered (board, i - n_open);
      all.bottles[i].origin = i;
      old_sources[i] = i < n_open ? sources[i] : -1;
    }
  shot_board_sort (&all);

  memset (shot->row_lengths, 0, sizeof shot->row_lengths);
  for (int i = 0; i < all.count; i++)
    {
      int origin = all.bottles[i].origin;

      shot->level.bottles[i] = before.level.bottles[origin];
      sources[i] = old_sources[origin];
      shot->boxes[i] = before.boxes[origin];
      shot->doubtful[i] = before.doubtful[origin];
      shot->n_rows = all.bottles[i].row + 1;
      shot->row_lengths[all.bottles[i].row]++;
      if (origin >= n_open)
        close_bottle (shot, i, board->covers[origin - n_open].tag);
    }
  if (board->covers[0].tag.plain)
    doubt_cloth (shot, board->covers[0].tag.cloth);
  return TRUE;
}
