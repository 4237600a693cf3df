/* What a file says of a level beside its bottles: in comments, under keys, or as bare numbers. */
#pragma once

#include "core/water/rules/level.h"
#include "core/water/text/order.h"
#include "core/water/text/span.h"

#define WATER_MAX_HEADER_NUMBERS 5

/* A number under a key, which is NULL where the file does not give it. */
typedef struct
{
  const char *key;
  guint value;
} WaterSetting;

/* A plain value; all zero where nothing is said. */
typedef struct
{
  WaterRule rule;
  gboolean has_rule;
  WaterOrder order;
  const char *order_comment; /* the first that states the order, or NULL */
  WaterSetting capacity;
  WaterSetting n_bottles;
  WaterSetting n_empty;
  guint n_made; /* the size of a program's array of bottles, which may be more than it uses */
  guint n_numbers;
  guint numbers[WATER_MAX_HEADER_NUMBERS];
} WaterHeader;

/* Each of these returns FALSE, with no change, where its text says nothing that Solvent knows. */

gboolean water_header_take_setting (WaterHeader *self, const WaterWord *key, const char *value);
/* A line such as "12 colours, capacity: 4". */
gboolean water_header_take_line (WaterHeader *self, WaterSpan line, WaterContext *context);
/* Prose that has "top to bottom" or the like. This alone also notes what it cannot understand. */
gboolean water_header_take_order (WaterHeader *self, const char *prose);
/* A few numbers and nothing else. */
gboolean water_header_take_numbers (WaterHeader *self, WaterSpan text);

/* How many empty bottles are counted, but missing from @listed, which has @n_colours. Sets @n_stray
 * to how many of the bare numbers count nothing in that level. */
guint water_header_count_unlisted (const WaterHeader *self,
                                   const WaterLevel *listed,
                                   guint n_colours,
                                   guint *n_stray);
