#include "core/water/correction/reread.h"

#include "core/water/correction/reframe.h"
#include "core/water/document/edit.h"
#include "core/water/screenshot/read.h"
#include "core/water/screenshot/sampler.h"

#define BLANK_BOTTLES 12
#define BLANK_CAPACITY 4

struct _WaterRereadRequest
{
  WaterReread reread;
  SolventPixels *picture;
};

WaterRereadRequest *
water_reread_request_new (const WaterReread *reread, SolventPixels *picture)
{
  WaterRereadRequest request = { *reread, solvent_pixels_ref (picture) };

  return g_memdup2 (&request, sizeof request);
}

void
water_reread_request_free (WaterRereadRequest *self)
{
  solvent_pixels_unref (self->picture);
  g_free (self);
}

WaterDocument *
water_reread_new_unread (SolventPixels *picture)
{
  WaterLevel level = { WATER_RULE_WATER };
  WaterDocument *document;

  while (level.n_bottles < BLANK_BOTTLES)
    water_level_add_bottle (&level, BLANK_CAPACITY);
  document = water_document_new (&level);
  water_edit_stock_palette (document);
  document->picture.pixels = solvent_pixels_ref (picture);
  document->picture.unread = TRUE;
  return document;
}

/* Takes @picture. The reader may turn it further, but not for the sake of a poor reading: the user
 * could then never get it upright to mark it. */
static WaterDocument *
read_afresh (SolventPixels *picture)
{
  g_autoptr (SolventPixels) given = picture;
  g_auto (WaterPictureReading) shot = { 0 };

  if (!shot_read (given, &shot, NULL) || (shot.misread && shot.picture != given))
    return water_reread_new_unread (given);
  return water_document_new_from_screenshot (&shot);
}

static WaterDocument *
sample (const WaterReread *self, SolventPixels *picture)
{
  g_autofree ShotImage *image = shot_image_new (picture);
  g_auto (WaterPictureReading) shot = { 0 };
  WaterRowMarks marks = self->marks;
  WaterDocument *document;
  ShotPlaces places;

  if (self->way == WATER_REREAD_FROM_ROWS)
    shot_places_fill_rows (&places, image, &marks);
  else
    shot_places_find_alike (&places, image, self->box);
  if (places.count < 2 && self->way == WATER_REREAD_FROM_BOTTLE)
    return water_reread_new_unread (picture);

  shot_sampler_read (image, &places, marks.capacity, &shot);
  shot.picture = solvent_pixels_ref (picture);
  shot.misread = shot.unknown_rule = TRUE;
  document = water_document_new_from_screenshot (&shot);
  document->picture.sampled = TRUE;
  document->picture.marks = marks;
  return document;
}

WaterDocument *
water_reread (const WaterRereadRequest *request)
{
  const WaterReread *self = &request->reread;
  SolventPixels *picture = request->picture;

  if (self->way == WATER_REREAD_TURNED)
    return read_afresh (water_reframe_turn (picture, self->degrees));
  if (self->way == WATER_REREAD_CROPPED)
    return read_afresh (water_reframe_crop (picture, self->box));
  return sample (self, picture);
}
