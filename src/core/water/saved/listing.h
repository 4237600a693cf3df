/* A level as a file lists it: words in bottles, before it is known what they mean.
 *
 * Every file shape is cut into one of these, so the rules for empty slots, capacities and order
 * are the same for all. */
#pragma once

#include "core/water/document/document.h"

#include <json-glib/json-glib.h>

/* A listing drops whatever is added past this many words, or bottles. No level has so many. */
#define WATER_MAX_LISTED (WATER_MAX_BOTTLES * WATER_MAX_LAYERS + 2 * WATER_MAX_BOTTLES)

typedef struct
{
  guint length;         /* 0 for an empty bottle whose slots are not spelled out */
  guint capacity;       /* 0 unless the file states this bottle's own */
  const char *position; /* in the file's text, or NULL */
  const char **words;
} WaterListedBottle;

typedef struct
{
  WaterRule rule; /* of a saved file */
  guint n_bottles;
  guint n_words;
  WaterListedBottle *bottles;
  GStringChunk *strings;
} WaterListing;

WaterListing *water_listing_new (void);
void water_listing_free (WaterListing *self);

void water_listing_add_bottle (WaterListing *self, const char *position);
/* These go into the last bottle. A word is copied, and the array of @words is taken. */
void water_listing_add_word (WaterListing *self, const char *word);
void water_listing_add_words (WaterListing *self, GPtrArray *words);
/* Adds every bottle of a JSON list. */
gboolean water_listing_add_json (WaterListing *self, JsonArray *bottles, GError **error);

guint water_listing_measure_longest (const WaterListing *self);
/* The limit that the listing is past, and at which @bottle; or NULL. The caller frees it. */
char *water_listing_find_excess (const WaterListing *self, guint *bottle);
/* Says that @word stands above @gap in a @bottle, counted from 0. The caller frees it. */
char *water_listing_describe_floating (guint bottle, const char *word, const char *gap);

/* Takes the listing at its word, as for a saved file, adding to the palette that @document has. */
gboolean water_listing_copy_to (const WaterListing *self, WaterDocument *document, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterListing, water_listing_free)
