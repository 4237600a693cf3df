/* Reads and writes obstacles and whole pours as comment lines, which other tools pass over:
 *
 *   # whole pours
 *   # obstacle: closed 3, 4 until colour Red
 *   # obstacle: one-colour 7 takes Blue
 */
#pragma once

#include "core/water/document/document.h"

/* Adds what those lines of @text say to the @document that was read from its other lines. */
gboolean water_obstacle_text_read (WaterDocument *document, const char *text, GError **error);
void
water_obstacle_text_write (const WaterLevel *level, const WaterPalette *palette, GString *text);
