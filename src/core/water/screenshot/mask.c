#include "core/water/screenshot/mask.h"

ShotMask *
shot_mask_new (const ShotBackdrop *backdrop, ShotCut cut)
{
  g_autofree guint8 *things = shot_backdrop_cut (backdrop, cut);
  int width = backdrop->width, size = width * backdrop->height;
  ShotMask *self = g_malloc0 (sizeof *self + size * sizeof (ShotReach));

  *self = (ShotMask){ width, backdrop->height, backdrop->step };
  for (int row = 0; row < size; row += width)
    for (int x = 0, start = 0; x <= width; x++)
      if (x == width || !things[row + x])
        {
          for (int i = start; i < x; i++)
            self->reaches[row + i] = (ShotReach){ i - start + 1, x - i };
          start = x + 1;
        }
  return self;
}
