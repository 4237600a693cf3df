/* Draws a level as some game might, so that the tests need nobody's artwork. */
#pragma once

#include "core/base/pixels.h"
#include "core/base/random.h"
#include "core/water/rules/level.h"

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

typedef enum
{
  SCENE_CURTAIN, /* with folds, a rail and a cord; the bottle's foot shows */
  SCENE_CRATE,
  SCENE_WRAPPER, /* no wider than the bottle */
  SCENE_N_COVERS,
} SceneCover;

typedef enum
{
  SCENE_NO_PEGS,
  SCENE_DISC,
  SCENE_NUT,
  SCENE_HOOP,
} ScenePiece;

typedef struct
{
  ScenePiece piece;
  double elevation;  /* the sine of the angle from which they are seen */
  double gap;        /* between pieces, in layers */
  double rod, plate; /* their widths against a piece's; 0 for no plate */
  double shadow;     /* its opacity */
  double recession;  /* how much smaller each row is than the one in front */
  guint32 metal;     /* the colour of the rod and the plate */
} ScenePegs;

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
  gboolean ringed;        /* a thin line round each ball */
  gboolean corks;         /* on sorted bottles */
  guint lifted;           /* the number, from 1, of a bottle that is picked up */
  SceneCover cover;       /* for the bottles that bear an obstacle */
  ScenePegs pegs;
  gboolean shelf;
  gboolean stub;    /* a locked bottle after the last */
  const char *font; /* NULL for plain strokes */
  guint64 seed;     /* for the backdrop */
} SceneStyle;

/* Flat tubes on a dark ground, to vary from. */
SceneStyle scene_style_plain (void);
SceneStyle scene_style_random (SolventRandom *random);
SceneStyle scene_style_random_pegs (SolventRandom *random);

/* With buttons and a banner around the bottles, of which there may be none. */
SolventPixels *scene_draw (const WaterLevel *level, const SceneStyle *style);
