#include "core/water/screenshot/result.h"

#include "core/water/screenshot/doubts.h"
#include "core/water/screenshot/float.h"

#define SAMPLES 5        /* each way, over the middle of a piece */
#define SURE_STYLE 0.75f /* of the vote, below which the user is asked for the rule */

/* The median of each channel over the pieces of @colour, which passes over gloss and icons. */
static guint32
measure_rgb (const ShotReadings *readings, const ShotReading *reading, WaterColour colour)
{
  const SolventPixels *pixels = readings->pixels;
  int histograms[3][256] = { 0 }, count = 0;
  guint32 rgb = 0;

  for (int i = 0; i < readings->board->count; i++)
    for (int layer = 0; layer < reading->choices[i]->stack.height; layer++)
      {
        ShotBox box = reading->choices[i]->stack.pieces[layer].box;

        if (reading->bottles[i].layers[layer] != colour && reading->tags[i] != colour)
          continue;
        for (int n = 0; n < SAMPLES * SAMPLES; n++, count++)
          {
            int across = n % SAMPLES - SAMPLES / 2, down = n / SAMPLES - SAMPLES / 2;
            int x = CLAMP (box.x + box.width * 0.17f * across, 0, pixels->width - 1);
            int y = CLAMP (box.y + box.height * 0.14f * down, 0, pixels->height - 1);

            for (int c = 0; c < 3; c++)
              histograms[c][pixels->rgb[((gsize) y * pixels->width + x) * 3 + c]]++;
          }
      }
  for (int c = 0; c < 3; c++)
    {
      int value = 0;

      for (int below = histograms[c][0]; 2 * below < count;)
        below += histograms[c][++value];
      rgb = rgb << 8 | value;
    }
  return rgb;
}

/* Colours are numbered in order of appearance. */
static WaterColour
renumber (WaterPictureReading *self,
          const ShotReadings *readings,
          WaterColour *numbers,
          WaterColour colour)
{
  if (colour == WATER_HIDDEN)
    return colour;
  if (numbers[colour] == 0)
    {
      numbers[colour] = ++self->n_colours;
      self->rgb[self->n_colours] =
          measure_rgb (readings, &g_array_index (readings->found, ShotReading, 0), colour);
    }
  return numbers[colour];
}

static WaterBox
locate_layers (const ShotReadings *readings, int place, int capacity, const SolventPixels *picture)
{
  const ShotMeasures *measures = &readings->measures;
  ShotBox box = readings->board->vessels[place].spot.box;
  float zoom = (float) MAX (picture->width, picture->height) /
               MAX (readings->pixels->width, readings->pixels->height);
  float floor = box.y + box.height / 2 - measures->floor * measures->scales[place];
  float brim = shot_float_max (floor - capacity * measures->pitch * measures->scales[place],
                               box.y - box.height / 2);
  int left = shot_float_round ((box.x - box.width / 2) * zoom);
  int right = shot_float_round ((box.x + box.width / 2) * zoom);
  int top = shot_float_round (brim * zoom), bottom = shot_float_round (floor * zoom);

  left = CLAMP (left, 0, picture->width - 1);
  top = CLAMP (top, 0, picture->height - 1);
  return (WaterBox){ left, top, CLAMP (right, left + 1, picture->width) - left,
                     CLAMP (bottom, top + 1, picture->height) - top };
}

/* Only a tag shows what lifts an obstacle. Any other gets a stand-in, and the user is asked. */
static void
add_obstacle (WaterPictureReading *self, guint bottle, ShotKind kind, WaterColour tag)
{
  WaterObstacle *obstacle = &self->level.obstacles[self->level.n_obstacles++];

  *obstacle = (WaterObstacle){
    .bottles = WATER_BIT (bottle),
    .kind = kind == SHOT_KIND_HELD ? WATER_OBSTACLE_RECEIVE_ONLY : WATER_OBSTACLE_CLOSED,
    .until = tag != WATER_EMPTY ? WATER_UNTIL_COLOUR : WATER_UNTIL_NEVER,
    .until_colour = tag,
  };
  if (tag == WATER_EMPTY)
    self->unknown_covers |= WATER_BIT (bottle);
}

static void
choose_style (WaterPictureReading *self, const ShotReading *reading, const ShotBoard *board)
{
  float votes[SHOT_N_STYLES] = { 0 }, total = 0;
  ShotStyle best = SHOT_STYLE_LIQUID;

  for (int i = 0; i < board->count; i++)
    if (!shot_reading_is_covered (reading, i))
      for (ShotStyle style = 0; style < SHOT_N_STYLES; style++)
        votes[style] += board->vessels[i].styles[style] * reading->bottles[i].height;
  for (ShotStyle style = 0; style < SHOT_N_STYLES; style++)
    {
      total += votes[style];
      best = votes[style] > votes[best] ? style : best;
    }
  self->level.rule = best == SHOT_STYLE_BALLS ? WATER_RULE_BALL : WATER_RULE_WATER;
  self->pegs = best == SHOT_STYLE_PEGS;
  self->unknown_rule = self->pegs || votes[best] < SURE_STYLE * total;
}

void
shot_result_fill (WaterPictureReading *self, ShotReadings *readings, SolventPixels *picture)
{
  const ShotReading *best = &g_array_index (readings->found, ShotReading, 0);
  const ShotBoard *board = readings->board;
  WaterColour numbers[WATER_MAX_COLOURS + 1] = { 0 };

  *self = (WaterPictureReading){ .picture = solvent_pixels_ref (picture),
                                 .misread = shot_doubts_mark (readings) };
  choose_style (self, best, board);
  for (int i = 0, row = -1; i < board->count; i++)
    if (best->bottles[i].capacity > 0)
      {
        guint index = self->level.n_bottles++;
        WaterBottle *bottle = &self->level.bottles[index];

        *bottle = best->bottles[i];
        for (int layer = 0; layer < bottle->height; layer++)
          bottle->layers[layer] = renumber (self, readings, numbers, bottle->layers[layer]);
        self->boxes[index] = locate_layers (readings, i, bottle->capacity, picture);
        self->doubtful[index] = best->doubtful[i];
        self->n_rows += board->rows[i] != row;
        self->row_lengths[self->n_rows - 1]++;
        row = board->rows[i];
      }
  for (int i = 0, index = 0; i<board->count; index += best->bottles[i++].capacity> 0)
    if (best->bottles[i].capacity > 0 && best->choices[i]->kind != SHOT_KIND_OPEN)
      add_obstacle (self, index, best->choices[i]->kind,
                    best->tags[i] != WATER_EMPTY ? renumber (self, readings, numbers, best->tags[i])
                                                 : WATER_EMPTY);
}
