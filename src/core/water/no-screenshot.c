#include "base/error.h"
#include "water/screenshot/screenshot.h"

gboolean
water_screenshot_read (const SolventPixels *pixels, WaterScreenshot *result, GError **error)
{
  return solvent_fail (error, SOLVENT_ERROR_BAD_INPUT, "Not built yet");
}
