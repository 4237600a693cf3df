/* What a comment or a title says of the end that each bottle is listed from. */
#pragma once

#include <glib.h>

typedef enum
{
  WATER_ORDER_UNSTATED,
  WATER_ORDER_UNCLEAR,          /* the text speaks of an end, but was not understood */
  WATER_ORDER_LIKELY_TOP_FIRST, /* the best reading, though it has to be confirmed */
  WATER_ORDER_BOTTOM_FIRST,
  WATER_ORDER_TOP_FIRST,
} WaterOrder;

static inline gboolean
water_order_is_stated (WaterOrder order)
{
  return order >= WATER_ORDER_BOTTOM_FIRST;
}

/* Reads "top to bottom", "index 0 is the bottom" and the like. */
WaterOrder water_order_read (const char *prose);
/* What two remarks say together. */
WaterOrder water_order_combine (WaterOrder one, WaterOrder other);
