/* What a file says of a level beside its bottles: in keys, or in the bare numbers of a header. */
#pragma once

#include "core/water/document/assumptions.h"
#include "core/water/rules/level.h"

#define WATER_MAX_HEADER_NUMBERS 5

typedef enum
{
  WATER_KEY_UNKNOWN, /* so it may be a rule */
  WATER_KEY_HARMLESS,
  WATER_KEY_ASIDE,    /* it holds something that may look like a level: a solution, a goal */
  WATER_KEY_CONTENTS, /* a bottle's layers */
  WATER_KEY_SETTINGS, /* more keys */
  WATER_KEY_RULE,
  WATER_KEY_ORDER,
  WATER_KEY_CAPACITY,
  WATER_KEY_BOTTLES,
  WATER_KEY_EMPTY_BOTTLES,
} WaterKey;

typedef enum
{
  WATER_ORDER_UNSTATED,
  WATER_ORDER_BOTTOM_FIRST,
  WATER_ORDER_TOP_FIRST,
} WaterOrder;

/* A number under a key, which is "" where the file does not give it. */
typedef struct
{
  WaterQuote key;
  guint value;
} WaterSetting;

/* A plain value; all zero where nothing is said. */
typedef struct
{
  WaterRule rule;
  WaterOrder order;
  WaterSetting capacity;
  WaterSetting n_bottles;
  WaterSetting n_empty;
  guint width; /* of a table, in cells; or 0 */
  guint n_numbers;
  guint numbers[WATER_MAX_HEADER_NUMBERS];
} WaterHints;

WaterKey water_hints_classify (const char *key);
/* FALSE where that is no setting which Solvent knows. */
gboolean water_hints_take (WaterHints *self, const char *key, const char *value);
/* Takes what a line such as "12 colours, capacity: 4" sets. FALSE where it sets nothing. */
gboolean water_hints_take_line (WaterHints *self, const char *line);
/* Takes the order from prose that has "top to bottom" or the like. FALSE where it has none. */
gboolean water_hints_take_order (WaterHints *self, const char *prose);
/* FALSE, with no change, unless @text is a few numbers and nothing else. */
gboolean water_hints_take_numbers (WaterHints *self, const char *text);

/* How many empty bottles are counted, but missing from @listed. Sets @unexplained to how many of
 * the header's numbers count nothing in that level. */
guint
water_hints_count_unlisted (const WaterHints *self, const WaterLevel *listed, guint *unexplained);
