#include "core/water/correction/reread.h"

#include "core/water/correction/reframe.h"
#include "core/water/document/edit.h"
#include "core/water/screenshot/read.h"
#include "core/water/screenshot/sampler.h"

struct _WaterRereadRequest
{
  WaterReread reread;
  SolventPixels *picture;
};

WaterRereadRequest *
water_reread_request_new (const WaterReread *reread, SolventPixels *picture)
{
  WaterRereadRequest request = { *reread, solvent_pixels_ref (solvent_pixels_get_whole (picture)) };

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
  WaterDocument *document = water_edit_new_blank (NULL);

  document->picture.pixels = solvent_pixels_ref (picture);
  document->picture.unread = TRUE;
  return document;
}

static WaterDocument *
read_turned (const SolventPixels *picture, int degrees)
{
  g_autoptr (SolventPixels) turned = water_reframe_turn (picture, degrees);
  g_auto (WaterPictureReading) shot = { 0 };

  if (!shot_read (turned, &shot, NULL))
    return water_reread_new_unread (turned);
  return water_document_new_from_screenshot (&shot);
}

/* A box that holds no level is taken for one bottle. */
static WaterDocument *
read_boxed (SolventPixels *picture, WaterBox box)
{
  g_autoptr (SolventPixels) cropped = water_reframe_crop (picture, box);
  g_auto (WaterPictureReading) shot = { 0 };
  WaterDocument *document;

  if (!shot_read (cropped, &shot, NULL))
    {
      g_autofree ShotImage *image = shot_image_new (picture);
      ShotPlaces places;

      shot_places_find_alike (&places, image, box);
      if (places.count < 2)
        return water_reread_new_unread (picture);
      shot_sampler_read (image, &places, 0, &shot);
      shot.picture = solvent_pixels_ref (picture);
      /* The user had to point, so the look is one that the reader does not know. */
      shot.misread = shot.unknown_rule = TRUE;
    }
  document = water_document_new_from_screenshot (&shot);
  document->picture.hinted = TRUE;
  return document;
}

WaterDocument *
water_reread (const WaterRereadRequest *request)
{
  return request->reread.box.width > 0 ? read_boxed (request->picture, request->reread.box)
                                       : read_turned (request->picture, request->reread.degrees);
}
