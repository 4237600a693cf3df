/* The first table of layouts: where each bottle begins and ends in plain lines. */
#pragma once

#include "core/water/text/parse.h"

/* A line that is not blank. */
typedef struct
{
  WaterSpan span;
  const char *blank; /* the blank line just above it, or NULL */
  guint n_blanks;
  gboolean is_heading; /* as "Level 3" is */
  guint breaks;        /* for sections.c: why a level may start here */
} WaterLine;

/* The best parse of @lines that hold one level and nothing else, or NULL. */
WaterParse *
water_split_bottles (const WaterAttempt *attempt, const WaterLine *lines, guint n_lines);
