#pragma once

#include <glib.h>

/* A colour in Oklab, where distance is how different two look: black to white is 1. */
typedef struct
{
  double l, a, b;
} WaterLab;

WaterLab water_lab_from_rgb (guint32 rgb);
double water_lab_distance (WaterLab p, WaterLab q);
/* How badly the name of @p suits @q. A name says more about hue than about shade. */
double water_lab_misfit (WaterLab p, WaterLab q);
