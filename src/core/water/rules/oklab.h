/* Colours in Oklab, for telling how different two of them look. */
#pragma once

#include <glib.h>

/* A colour in Oklab, where distance is how different two look: black to white is 1. */
typedef struct
{
  double l, a, b;
} WaterOklab;

WaterOklab water_oklab_from_rgb (guint32 rgb);
double water_oklab_distance (WaterOklab p, WaterOklab q);
/* How badly the name of @p suits @q. A name says more about hue than about shade. */
double water_oklab_misfit (WaterOklab p, WaterOklab q);
