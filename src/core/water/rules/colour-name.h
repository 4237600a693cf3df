/* What colours are called, and what a name looks like. Colours are 0xrrggbb. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name; /* in English, marked for translation */
  guint32 rgb;
} WaterNamedColour;

/* The first of the named colours, which are chosen to be told apart, and are dealt in order. */
#define WATER_N_STANDARD_COLOURS 24

/* There are more of these than WATER_MAX_COLOURS. */
const WaterNamedColour *water_colour_name_list (guint *count);

/* Equal for two spellings of one name, such as "LightGrey" and "light gray". The caller frees it.
 */
char *water_colour_name_fold (const char *name);
/* Whether @name says a colour: "grey", "DarkGreen", "pale blue", "Grün", "#80ff00". @rgb may be
 * NULL. */
gboolean water_colour_name_to_rgb (const char *name, guint32 *rgb);
/* Where @name comes among the named colours; after them all where it is not one. */
guint water_colour_name_rank (const char *name);
/* Whether @word only shades the name that follows it, as "light" does. */
gboolean water_colour_name_is_shade (const char *word);
/* @name in the user's language, where it is a named colour; otherwise @name itself. */
const char *water_colour_name_translate (const char *name);
