/* A level as a file lists it: words in bottles, before it is known what they mean.
 *
 * Every file shape is cut into one of these, so the rules for empty slots, capacities and order
 * are the same for all. */
#pragma once

#include "core/water/document.h"

#include <json-glib/json-glib.h>

typedef struct
{
  guint length;         /* 0 for an empty bottle whose slots are not spelled out */
  const char *position; /* in the listing's text */
  const char *words[WATER_MAX_LAYERS];
} WaterListedBottle;

typedef struct
{
  const char *text; /* NULL where places cannot be named */
  WaterRule rule;
  guint likely_capacity; /* 0, or the one to prefer where it has to be inferred */
  guint n_bottles;
  WaterListedBottle bottles[WATER_MAX_BOTTLES];
  GStringChunk *words;
} WaterListing;

WaterListing *water_listing_new (const char *text);
void water_listing_free (WaterListing *self);

/* These fail past the limits. A word goes into the last bottle, and is copied. */
gboolean water_listing_add_bottle (WaterListing *self, const char *position, GError **error);
gboolean water_listing_add_word (WaterListing *self, const char *word, GError **error);
/* Adds every bottle of a JSON list. */
gboolean water_listing_add_json (WaterListing *self, JsonArray *bottles, GError **error);
/* The error for a @bottle, counted from 0, that is no JSON list. Returns FALSE. */
gboolean water_listing_fail_as_no_list (guint bottle, GError **error);

/* Works out the empty slots, the order and the capacities. Fails unless the counts add up. */
WaterDocument *water_listing_interpret (const WaterListing *self, GError **error);
/* Takes the listing at its word, as for a saved file, adding to the palette that @document has. */
gboolean water_listing_copy_to (const WaterListing *self, WaterDocument *document, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterListing, water_listing_free)
