/* How a picture is turned and keystoned, and the picture put straight. */
#pragma once

#include "core/base/pixels.h"

/* Lines that would be parallel in a straight picture. The one that passes the middle at a distance
 * u has the slope tilt + spread * u. Lengths are shares of the picture's longer side. */
typedef struct
{
  float tilt, spread;
} ShotPencil;

typedef struct
{
  ShotPencil upright, level; /* all 0 unless it is askew */
  gboolean askew;
  gboolean may_be_sideways;       /* enough of its long edges are level */
  float left, top, right, bottom; /* what is worth keeping of the straight picture */
} ShotPose;

void shot_pose_find (ShotPose *self, const SolventPixels *pixels);

/* A new picture: @pixels, whose pose it is, put straight and then given that many
 * quarter @turns. */
SolventPixels *shot_pose_straighten (const ShotPose *self, const SolventPixels *pixels, int turns);
/* Does to @pixels what that recorded as its @step. NULL where the numbers make no sense. */
SolventPixels *shot_pose_repeat (const SolventPixels *pixels, const SolventPixelsStep *step);
