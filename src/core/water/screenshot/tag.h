/* What a cover shows: its cloth, and a tag in the colour that lifts it. */
#pragma once

#include "core/water/document/picture-reading.h"
#include "core/water/screenshot/image.h"

typedef struct
{
  gboolean plain;   /* the cover is of one colour down both sides */
  gboolean present; /* and bears a single patch of another */
  ShotColour cloth, colour;
} ShotTag;

ShotTag shot_tag_find (const ShotImage *image, WaterBox cover);
