/* Colours that every drawing shares, for the light, dark and high-contrast styles. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* 0xrrggbb */
typedef guint32 DrawColour;

typedef struct
{
  gboolean dark;
  gboolean high_contrast;
  DrawColour background; /* for exports; in the app the widget paints its own */
  DrawColour foreground;
  DrawColour accent;
  DrawColour success;
  DrawColour warning;
  DrawColour error;
} DrawTheme;

DrawTheme draw_theme_get (gboolean dark, gboolean high_contrast);

void draw_set_colour (cairo_t *cr, DrawColour colour, double alpha);
void
draw_add_colour_stop (cairo_pattern_t *gradient, double offset, DrawColour colour, double alpha);
/* @from at 0, @to at 1. */
DrawColour draw_colour_mix (DrawColour from, DrawColour to, double amount);
/* Black or white: the one that reads better on @background. */
DrawColour draw_colour_ink (DrawColour background);
