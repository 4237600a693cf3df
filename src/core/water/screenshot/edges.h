/* Where the picture's colour changes: thin edges, each with a direction and a strength. */
#pragma once

#include "core/water/screenshot/image.h"

#include "core/water/screenshot/weights.h"

/* An edge's normal, in steps of a half turn divided by this; 0 is that of an upright edge. */
#define SHOT_N_DIRECTIONS 16

typedef struct
{
  int width, height;
  guint8 *strength; /* 0 off an edge; it saturates, so a faint outline counts for half a bold one */
  guint8 *direction;
  guint8 *upright; /* the strongest upright edge in this pixel and the two beside it */
} ShotEdges;

ShotEdges *shot_edges_new (const ShotImage *image);
void shot_edges_free (ShotEdges *self);

/* The strength of an edge @factor times as sharp as one of @strength. */
static inline float
shot_edges_scale_strength (float strength, float factor)
{
  return factor * strength / (1 + (factor - 1) * strength);
}

/* The step in colour across an edge of that @strength, out of 255. */
float shot_edges_step (int strength);

/* The direction of the normal (@dx, @dy). */
int shot_edges_direction (float dx, float dy);

/* From 0 to 1: the strength at (@x, @y), where the edge there runs about the right way. */
static inline float
shot_edges_match (const ShotEdges *self, int x, int y, int direction)
{
  static const float agreement[SHOT_N_DIRECTIONS] = { 1, 1, EDGE_ASLANT, [14] = EDGE_ASLANT, 1 };
  int at = y * self->width + x;

  if ((guint) x >= (guint) self->width || (guint) y >= (guint) self->height)
    return 0;
  return self->strength[at] * (1 / 255.0f) *
         agreement[(guint) (self->direction[at] - direction) % SHOT_N_DIRECTIONS];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShotEdges, shot_edges_free)
