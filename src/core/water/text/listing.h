/* A level as a file lists it: words in bottles, before it is known which are colours. Every layout
 * is cut into one of these, so the rules for empty slots, capacities and order are the same for
 * all.
 */
#pragma once

#include "core/base/limits.h"
#include "core/water/text/context.h"

/* A listing drops whatever is added past this many words, or bottles. No level has so many. */
#define WATER_MAX_LISTED (WATER_MAX_BOTTLES * WATER_MAX_LAYERS + 2 * WATER_MAX_BOTTLES)

typedef struct
{
  const WaterWord **words;
  const char *position; /* in the text */
  guint length;         /* 0 for an empty bottle whose slots are not spelled out */
  guint capacity;       /* 0 unless the file states this bottle's own */
} WaterListedBottle;

typedef struct
{
  guint n_bottles;
  guint n_words;
  guint longest; /* the most words of any bottle */
  guint width;   /* of a table whose rows all have as many cells; or 0 */
  WaterListedBottle bottles[WATER_MAX_LISTED];
  const WaterWord *words[WATER_MAX_LISTED];
} WaterListing;

/* The caller frees it with g_free(). */
static inline WaterListing *
water_listing_new (void)
{
  WaterListing *self = g_new (WaterListing, 1);

  self->n_bottles = self->n_words = self->longest = self->width = 0;
  return self;
}

static inline void
water_listing_add_bottle (WaterListing *self, const char *position)
{
  if (self->n_bottles < WATER_MAX_LISTED)
    self->bottles[self->n_bottles++] = (WaterListedBottle){ self->words + self->n_words, position };
}

/* Adds @word to the last bottle. */
static inline void
water_listing_add_word (WaterListing *self, const WaterWord *word)
{
  WaterListedBottle *bottle = &self->bottles[self->n_bottles - 1];

  if (self->n_words == WATER_MAX_LISTED)
    return;
  self->words[self->n_words++] = word;
  bottle->length++;
  self->longest = MAX (self->longest, bottle->length);
}
