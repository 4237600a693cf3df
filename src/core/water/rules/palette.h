/* The name and the look of each of a level's colours. A plain value. */
#pragma once

#include "core/water/rules/level.h"

#define WATER_MAX_NAME_BYTES 127

typedef struct
{
  char name[WATER_MAX_NAME_BYTES + 1]; /* the user's own text */
  guint32 rgb;
} WaterSwatch;

typedef struct
{
  guint n_colours;
  WaterSwatch swatches[WATER_MAX_COLOURS + 1]; /* by colour, so from 1 */
} WaterPalette;

/* Whether files use @word for an empty slot, and never for a colour. */
gboolean water_palette_word_is_empty (const char *word);
/* Whether it is an empty slot unless only a colour makes sense there, as with "0". */
gboolean water_palette_word_may_be_empty (const char *word);

/* The colour that goes by any spelling of @name, or WATER_EMPTY. */
WaterColour water_palette_find (const WaterPalette *self, const char *name);
/* Names @colour, which may be one past the last. Fails for a name that is taken or reserved. */
gboolean
water_palette_set_name (WaterPalette *self, WaterColour colour, const char *name, GError **error);
/* Gives the colours from @first on the look that their names say, or else a distinct one. */
void water_palette_paint (WaterPalette *self, WaterColour first);
/* Both of these return the new colour, or WATER_EMPTY where it cannot be added. */
WaterColour water_palette_add (WaterPalette *self, const char *name, guint32 rgb);
/* Adds a named colour unlike those there. */
WaterColour water_palette_add_distinct (WaterPalette *self);
/* Adds @rgb, under the free name that suits it best. */
WaterColour water_palette_add_look (WaterPalette *self, guint32 rgb);
/* A palette of those looks, indexed from 1, with a readable and distinct name for each. */
void water_palette_init_from_rgb (WaterPalette *self, const guint32 *rgb, guint n_colours);

/* Whether two colours look so alike that only symbols would tell them apart. */
gboolean water_palette_has_lookalikes (const WaterPalette *self);

/* As in files: "Empty" and "?" for those two. */
const char *water_palette_get_name (const WaterPalette *self, WaterColour colour);
/* For people: translated and printable. The caller frees it. */
char *water_palette_dup_label (const WaterPalette *self, WaterColour colour);
/* Fills @keys, by colour, with a different key for each. A standard colour has the same in every
 * level, and it is kept free where that colour is absent. */
void water_palette_get_keys (const WaterPalette *self, char keys[WATER_MAX_COLOURS + 1]);
/* The colour whose key is @typed, which is added if it is a standard one that is not there yet.
 * WATER_HIDDEN for "?", and WATER_EMPTY for any other key, or where the palette is full. */
WaterColour water_palette_take_key (WaterPalette *self, gunichar typed);
