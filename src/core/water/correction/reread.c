#include "core/water/correction/reread.h"

#include "core/water/correction/reframe.h"
#include "core/water/document/edit.h"
#include "core/water/screenshot/hint.h"
#include "core/water/screenshot/read.h"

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
read_turned (const SolventPixels *picture, int degrees, SolventBudget *budget)
{
  g_autoptr (SolventPixels) turned = water_reframe_turn (picture, degrees);
  g_auto (WaterPictureReading) shot = { 0 };

  if (!shot_read (turned, budget, &shot, NULL))
    return water_reread_new_unread (turned);
  return water_document_new_from_screenshot (&shot);
}

/* A box that holds no level is taken for one bottle. */
static WaterDocument *
read_boxed (SolventPixels *picture, WaterBox box, SolventBudget *budget)
{
  g_autoptr (SolventPixels) cropped = water_reframe_crop (picture, box);
  g_auto (WaterPictureReading) shot = { 0 };
  WaterDocument *document;

  if (!shot_read (cropped, budget, &shot, NULL))
    {
      if (!shot_hint_read (picture, box, budget, &shot))
        return water_reread_new_unread (picture);
      /* The user had to point, so the look is one that the reader does not know. */
      shot.misread = shot.unknown_rule = TRUE;
    }
  document = water_document_new_from_screenshot (&shot);
  document->picture.hinted = TRUE;
  return document;
}

WaterDocument *
water_reread (const WaterRereadRequest *request, SolventBudget *budget, GError **error)
{
  g_autoptr (WaterDocument) document =
      request->reread.box.width > 0
          ? read_boxed (request->picture, request->reread.box, budget)
          : read_turned (request->picture, request->reread.degrees, budget);

  return budget == NULL || solvent_budget_check (budget, error) ? g_steal_pointer (&document)
                                                                : NULL;
}
