#include "core/water/document/box.h"

WaterBox
water_box_centre_on (WaterBox like, int x, int y)
{
  return (WaterBox){ x - like.width / 2, y - like.height / 2, like.width, like.height };
}

WaterBox
water_box_clip (WaterBox self, const SolventPixels *picture)
{
  int left = MAX (self.x, 0), top = MAX (self.y, 0);
  gint64 right = MIN ((gint64) self.x + self.width, picture->width);
  gint64 bottom = MIN ((gint64) self.y + self.height, picture->height);

  if (right <= left || bottom <= top)
    return (WaterBox){ 0 };
  return (WaterBox){ left, top, (int) right - left, (int) bottom - top };
}

WaterBox
water_box_unite (WaterBox self, WaterBox other)
{
  int left = MIN (self.x, other.x), top = MIN (self.y, other.y);

  if (self.width == 0 || other.width == 0)
    return self.width == 0 ? other : self;
  return (WaterBox){ left, top, MAX (self.x + self.width, other.x + other.width) - left,
                     MAX (self.y + self.height, other.y + other.height) - top };
}

gboolean
water_box_contains (WaterBox self, int x, int y)
{
  return x >= self.x && x < self.x + self.width && y >= self.y && y < self.y + self.height;
}

gboolean
water_box_is_level_with (WaterBox self, WaterBox other)
{
  int shared = MIN (self.y + self.height, other.y + other.height) - MAX (self.y, other.y);

  return 2 * shared > MIN (self.height, other.height);
}
