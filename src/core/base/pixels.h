/* A decoded picture, free of any image library. Shared by reference, and not changed once filled.
 */
#pragma once

#include <glib.h>

/* What can be done to a picture. The comments give the numbers that each takes. */
typedef enum
{
  SOLVENT_PIXELS_TURN,       /* degrees, clockwise */
  SOLVENT_PIXELS_CROP,       /* x, y, width, height */
  SOLVENT_PIXELS_SHRINK,     /* what the sides are divided by */
  SOLVENT_PIXELS_STRAIGHTEN, /* two tilts with their spreads, four edges, and quarter turns */
  SOLVENT_PIXELS_N_ACTIONS,
} SolventPixelsAction;

/* One thing that was done to a picture, in enough detail to do it again. */
typedef struct
{
  SolventPixelsAction action;
  double numbers[9];
} SolventPixelsStep;

typedef struct _SolventPixels SolventPixels;

struct _SolventPixels
{
  int width;
  int height;
  GBytes *source;           /* the file that it comes from; owned, or NULL */
  SolventPixelsStep *steps; /* what was done to it after that was decoded; owned */
  guint n_steps;
  SolventPixels *whole; /* what it was cropped, shrunk or straightened from; owned, or NULL */
  guint8 rgb[];         /* three bytes a pixel, row after row with no padding */
};

/* All black. */
SolventPixels *solvent_pixels_new (int width, int height);
/* All black too, to be filled with what @step makes of @from. */
SolventPixels *
solvent_pixels_new_from (const SolventPixels *from, SolventPixelsStep step, int width, int height);
/* The picture as it was given, but for any turn. It may be @self. */
SolventPixels *solvent_pixels_get_whole (const SolventPixels *self);
SolventPixels *solvent_pixels_ref (SolventPixels *self);
void solvent_pixels_unref (SolventPixels *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventPixels, solvent_pixels_unref)
