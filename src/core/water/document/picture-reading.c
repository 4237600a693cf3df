#include "core/water/document/picture-reading.h"

void
water_picture_reading_clear (WaterPictureReading *self)
{
  g_clear_pointer (&self->picture, solvent_pixels_unref);
}

WaterBox
water_picture_reading_locate_layer (WaterBox box, guint capacity, guint layer)
{
  int top = box.height * (int) (capacity - layer - 1) / (int) capacity;
  int bottom = box.height * (int) (capacity - layer) / (int) capacity;

  return (WaterBox){ box.x, box.y + top, box.width, bottom - top };
}
