/* Levels in a notation short enough to compare by eye: "ab?. ....", a word for each bottle and a
 * letter for each layer, bottom first. And pictures on their way through a file. */
#pragma once

#include "core/base/pixels.h"
#include "core/base/random.h"
#include "core/water/rules/level.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

WaterLevel sketch_parse (const char *text, WaterRule rule);
/* Letters are given in order of appearance. */
char *sketch_format (const WaterLevel *level);
/* A level that can be sorted by its counts: fresh or part played, and now and then hidden. */
WaterLevel sketch_deal (SolventRandom *random);

/* Borrows @pixels. */
GdkPixbuf *sketch_wrap (const SolventPixels *pixels);
/* Whether gdk-pixbuf has that @format here. WebP is an add-on. */
gboolean sketch_has_format (const char *format);
/* A file in the gdk-pixbuf @format. @key and @value are an option for its encoder, or NULL. */
GBytes *sketch_encode (GdkPixbuf *pixbuf, const char *format, const char *key, const char *value);
