/* Lines that hold one level and nothing else: where each bottle begins and ends in them. */
#pragma once

#include "core/water/text/meaning.h"

/* What stands between a line and the one above it, a bit for each. */
typedef enum
{
  WATER_BREAK_BLANK = 1 << 0,
  WATER_BREAK_BLANKS = 1 << 1, /* several in a row */
  WATER_BREAK_COMMENT = 1 << 2,
  WATER_BREAK_RULE = 1 << 3,    /* a drawn line */
  WATER_BREAK_HEADING = 1 << 4, /* the line is itself one, as "Level 3" is */
  WATER_BREAK_HEADER = 1 << 5,  /* the line may be the first of a header of numbers */
} WaterBreak;

/* A line that is not blank. */
typedef struct
{
  char *text;           /* without spaces at its ends, but with tabs */
  const char *position; /* of its start, in the file */
  const char *blank;    /* the blank line just above it, or NULL */
  guint n_blanks;
  guint breaks;
} WaterLine;

/* The best reading, or NULL. */
WaterReading *water_body_read (const WaterLine *lines, guint n_lines, const WaterHints *hints);
/* The length of the "Bottle 3:", "3." or "A)" that @text starts with, or 0. */
gsize water_body_measure_label (const char *text);
