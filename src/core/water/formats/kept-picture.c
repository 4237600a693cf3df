#include "core/water/formats/kept-picture.h"

#include "core/base/json.h"
#include "core/water/document.h"

#define NUMBERS_A_BOX 4

const SolventPixels *
water_kept_picture_lend (gconstpointer content, JsonObject *marks)
{
  const WaterDocument *document = content;
  JsonArray *numbers = json_array_new ();

  for (guint i = 0; i < document->level.n_bottles; i++)
    {
      json_array_add_int_element (numbers, document->boxes[i].x);
      json_array_add_int_element (numbers, document->boxes[i].y);
      json_array_add_int_element (numbers, document->boxes[i].width);
      json_array_add_int_element (numbers, document->boxes[i].height);
    }
  json_object_set_array_member (marks, "boxes", numbers);
  return document->picture;
}

void
water_kept_picture_restore (gpointer content, SolventPixels *pixels, JsonObject *marks)
{
  WaterDocument *document = content;
  JsonArray *numbers = solvent_json_get_array (marks, "boxes", NULL);
  gint64 side = MAX (pixels->width, pixels->height);
  WaterBox boxes[WATER_MAX_BOTTLES] = { 0 };

  if (numbers == NULL ||
      json_array_get_length (numbers) != NUMBERS_A_BOX * document->level.n_bottles)
    return;
  for (guint i = 0; i < document->level.n_bottles; i++)
    {
      gint64 box[NUMBERS_A_BOX];

      for (guint j = 0; j < NUMBERS_A_BOX; j++)
        if (!solvent_json_as_int (json_array_get_element (numbers, NUMBERS_A_BOX * i + j), "boxes",
                                  -side, side, &box[j], NULL))
          return;
      boxes[i] = (WaterBox){ (int) box[0], (int) box[1], (int) box[2], (int) box[3] };
    }
  memcpy (document->boxes, boxes, sizeof boxes);
  document->picture = solvent_pixels_ref (pixels);
}
