#include "core/water/rules/rows.h"

guint64
water_rows_find_starts (const WaterRows *self)
{
  guint64 starts = 0;

  for (guint row = 0, first = 0; row < self->count; first += self->lengths[row++])
    starts |= WATER_BIT (first);
  return starts;
}

guint64
water_rows_find_beside (const WaterRows *self, guint64 bottles)
{
  guint64 beside = 0;

  for (guint row = 0, first = 0; row < self->count; first += self->lengths[row++])
    for (guint right = first + 1; right < first + self->lengths[row]; right++)
      if (bottles >> (right - 1) & 3)
        beside |= (guint64) 3 << (right - 1);
  return beside & ~bottles;
}
