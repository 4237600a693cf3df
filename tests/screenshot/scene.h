/* Draws a level as some game might, so that the tests need nobody's artwork. */
#pragma once

#include "core/base/pixels.h"
#include "core/base/random.h"
#include "core/water/level.h"

typedef enum
{
  SCENE_TUBE,
  SCENE_BEAKER,
  SCENE_BOX,
  SCENE_NECKED,
  SCENE_N_SHAPES,
} SceneShape;

typedef enum
{
  SCENE_PLAIN,
  SCENE_GRADIENT,
  SCENE_GRID,
  SCENE_GRAIN,
  SCENE_BLOBS,
  SCENE_N_BACKDROPS,
} SceneBackdrop;

typedef struct
{
  double width;    /* of a bottle, in pixels */
  double pitch;    /* the height of a layer of liquid, in widths; balls are a little under one */
  double gap;      /* between bottles, in widths */
  double headroom; /* in layers */
  guint per_row;
  SceneShape shape;
  SceneBackdrop backdrop;
  guint32 paper;          /* the backdrop's main colour, 0xrrggbb */
  double line;            /* the opacity of the outline */
  double tint;            /* the opacity of the glass */
  const guint32 *palette; /* by colour, from 1; NULL for twelve common ones */
  gboolean gloss;         /* a highlight on the glass, and shading on what it holds */
  gboolean curved;        /* layers seen from a little above */
  gboolean icons;         /* a letter for each colour */
  gboolean shelf;
  gboolean stub; /* a locked bottle after the last */
  const char *font;
  guint64 seed; /* for the backdrop */
} SceneStyle;

/* Flat tubes on a dark ground, to vary from. */
SceneStyle scene_style_plain (void);
SceneStyle scene_style_random (SolventRandom *random);

/* With buttons and a banner around the bottles, of which there may be none. */
SolventPixels *scene_draw (const WaterLevel *level, const SceneStyle *style);
