/* The tools with which the user helps Solvent to read a picture. */
#pragma once

#include "core/water/correction/reread.h"

/* What a drag over the picture does. */
typedef enum
{
  WATER_TOOL_NONE,
  WATER_TOOL_BOTTLE,
  WATER_TOOL_ROWS,
  WATER_TOOL_CROP,
  WATER_TOOL_STRAIGHTEN,
} WaterTool;

/* A plain value. */
typedef struct
{
  WaterTool tool;
  WaterBox first; /* the bottle at one end of the row being marked, or none */
  gboolean busy;  /* with the reading below */
  WaterReread reread;
  gboolean failed; /* it found no level */
} WaterCorrection;

/* Whether there is a picture, and every bottle has its place in it. */
gboolean water_correction_lines_up (const WaterDocument *document);
/* The rows marked so far, with any that are still being sampled. */
const WaterRowMarks *water_correction_get_marks (const WaterCorrection *self,
                                                 const WaterDocument *document);
/* The box that a click there would mark: the size of the last, and in line with its row. None
 * until a box has been dragged. */
WaterBox
water_correction_aim (const WaterCorrection *self, const WaterDocument *document, int x, int y);

/* "none", "bottle", "rows", "crop" or "straighten", as in actions. */
const char *water_correction_tool_to_string (WaterTool tool);
