/* A bottle that was dealt empty never holds more than one colour, and no move changes the room that
 * is free. So the bottles that are now empty or of one colour must include a set with just that
 * much room. Where they do not, the level was made with bottles part full. */
#include "core/water/planner/deal-shape.h"

#include "core/water/rules/inventory.h"

gboolean
water_deal_shape_shows_moves (const WaterLevel *level)
{
  gboolean can_make_up[WATER_MAX_LIQUID + 1] = { TRUE };
  gboolean touched = FALSE;
  guint room = 0;

  for (guint i = 0; i < level->n_bottles; i++)
    {
      const WaterBottle *bottle = &level->bottles[i];
      gboolean one_colour = bottle->height > 0 && bottle->layers[0] != WATER_HIDDEN &&
                            memcmp (bottle->layers, bottle->layers + 1, bottle->height - 1) == 0;

      room += bottle->capacity - bottle->height;
      touched |= one_colour;
      if (bottle->height > 0 && !one_colour)
        {
          touched |= bottle->height < bottle->capacity;
          continue;
        }
      for (guint n = WATER_MAX_LIQUID; n >= bottle->capacity && n > 0; n--)
        can_make_up[n] |= can_make_up[n - bottle->capacity];
    }
  return touched && room > 0 && can_make_up[room];
}
