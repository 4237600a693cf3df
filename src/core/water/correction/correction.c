#include "core/water/correction/correction.h"

#include "core/water/document/box.h"

gboolean
water_correction_lines_up (const WaterDocument *document)
{
  for (guint i = 0; i < document->level.n_bottles; i++)
    if (document->picture.boxes[i].width == 0)
      return FALSE;
  return document->picture.pixels != NULL;
}

WaterBox
water_correction_locate (const WaterDocument *document, WaterSlot slot)
{
  return water_picture_reading_locate_layer (document->picture.boxes[slot.bottle],
                                             document->level.bottles[slot.bottle].capacity,
                                             slot.layer);
}

/* A layer reaches to the side as far as its dot, and the top one a little above the box. */
WaterSlot
water_correction_find_slot (const WaterDocument *document, int x, int y)
{
  WaterSlot slot = { WATER_MAX_BOTTLES, WATER_MAX_LAYERS };

  for (guint i = 0; i < document->level.n_bottles; i++)
    {
      WaterBox box = document->picture.boxes[i];
      int capacity = document->level.bottles[i].capacity, foot = box.y + box.height;
      int slack = box.width / 3, reach = box.width * 6 / 5;

      if (water_box_contains ((WaterBox){ box.x, box.y - slack, reach, box.height + slack }, x, y))
        return (WaterSlot){ i, MIN ((foot - y) * capacity / MAX (box.height, 1), capacity - 1) };
      if (water_box_contains ((WaterBox){ box.x, foot, box.width, reach }, x, y))
        slot.bottle = i;
    }
  return slot;
}
