#include "core/water/correction/pick-colour.h"

#include "core/water/correction/correction.h"
#include "core/water/rules/oklab.h"

#define GRID 5     /* spots each way, over the middle of a layer */
#define ALIKE 0.07 /* in Oklab */

static int
compare_bytes (const void *a, const void *b)
{
  return *(const guint8 *) a - *(const guint8 *) b;
}

/* The median of each channel, which gloss and marks do not move. */
static guint32
look_at (const SolventPixels *picture, WaterBox box)
{
  guint8 channels[3][GRID * GRID];
  guint32 rgb = 0;

  for (int i = 0; i < GRID * GRID; i++)
    {
      int x = box.x + box.width * (i % GRID + 2) / (GRID + 3);
      int y = box.y + box.height * (i / GRID + 2) / (GRID + 3);
      gsize at = (gsize) CLAMP (y, 0, picture->height - 1) * picture->width +
                 CLAMP (x, 0, picture->width - 1);

      for (int c = 0; c < 3; c++)
        channels[c][i] = picture->rgb[3 * at + c];
    }
  for (int c = 0; c < 3; c++)
    {
      qsort (channels[c], sizeof channels[c], 1, compare_bytes);
      rgb = rgb << 8 | channels[c][GRID * GRID / 2];
    }
  return rgb;
}

guint32
water_pick_colour_get_rgb (const WaterDocument *document, WaterSlot slot)
{
  return look_at (document->picture.pixels, water_correction_locate (document, slot));
}

WaterColour
water_pick_colour_add_colour (WaterDocument *document, WaterSlot slot)
{
  return water_palette_add_look (&document->palette, water_pick_colour_get_rgb (document, slot));
}

/* Finds the known colour that the spot looks like, and returns FALSE where there is none. An empty
 * slot looks like other empty slots, or like the backdrop. */
static gboolean
recognise (const WaterDocument *document, WaterSlot slot, WaterColour *colour)
{
  WaterBox box = water_correction_locate (document, slot);
  WaterBox beside = { box.x + box.width * 9 / 8, box.y, 1, box.height };
  WaterOklab look = water_oklab_from_rgb (look_at (document->picture.pixels, box));
  double least = water_oklab_distance (
      look, water_oklab_from_rgb (look_at (document->picture.pixels, beside)));

  *colour = WATER_EMPTY;
  for (guint i = 0; i < document->level.n_bottles; i++)
    for (guint j = 0; j < document->level.bottles[i].capacity; j++)
      if ((i != slot.bottle || j < slot.layer) && document->picture.boxes[i].width > 0)
        {
          double distance = water_oklab_distance (
              look,
              water_oklab_from_rgb (water_pick_colour_get_rgb (document, (WaterSlot){ i, j })));

          if (distance < least)
            least = distance, *colour = document->level.bottles[i].layers[j];
        }
  return least < ALIKE;
}

void
water_pick_colour_fill_bottle (WaterDocument *document, guint bottle)
{
  WaterBottle *filled = &document->level.bottles[bottle];

  for (WaterSlot slot = { bottle, 0 }; slot.layer < filled->capacity; slot.layer++)
    {
      WaterColour colour;

      if (!recognise (document, slot, &colour))
        colour = water_pick_colour_add_colour (document, slot);
      if (colour == WATER_EMPTY)
        break;
      filled->layers[filled->height++] = colour;
    }
  document->picture.doubtful[bottle] = (1u << filled->height) - 1;
}
