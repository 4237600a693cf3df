/* Colours that every drawing shares, for the light, dark and high-contrast styles. */
#pragma once

#include "draw/colour.h"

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
