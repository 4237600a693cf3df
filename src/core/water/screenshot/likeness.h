/* How much each place in a picture looks like one bottle that the user has pointed out. */
#pragma once

#include "core/water/document/picture-reading.h"
#include "core/water/screenshot/image.h"

typedef struct _ShotLikeness ShotLikeness;

/* Borrows @image. Boxes here are in the pixels of @image. The model is the bottle in or near @box.
 */
ShotLikeness *shot_likeness_new (const ShotImage *image, WaterBox box);
void shot_likeness_free (ShotLikeness *self);

/* The box that was given, centred on its bottle. */
WaterBox shot_likeness_get_model (const ShotLikeness *self);
/* Moves @box to the likest place within @across and @down bottle widths, and returns how like
 * that is: 1 for the model itself, and about 0 for anything unrelated. */
float shot_likeness_settle (const ShotLikeness *self, WaterBox *box, float across, float down);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShotLikeness, shot_likeness_free)
