/* What stands between a picture and a verdict on its level, and what the user is doing about it. */
#pragma once

#include "core/water/correction/reread.h"

/* In the order in which they are asked about. No search runs while one is open. */
typedef enum
{
  WATER_ISSUE_NONE,
  WATER_ISSUE_UNREAD,  /* no level was found */
  WATER_ISSUE_READING, /* it is probably misread, or was sampled and has not been checked */
  WATER_ISSUE_COVER,   /* what covers a bottle */
  WATER_ISSUE_RULE,    /* whether one piece moves, or the whole run */
} WaterIssue;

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

WaterIssue water_correction_find_issue (const WaterDocument *document);
/* For where nobody can be asked: fails if the reading, or a cover, is still in question. */
gboolean water_correction_check (const WaterDocument *document, GError **error);
/* The bottle that WATER_ISSUE_COVER is about. */
guint water_correction_find_cover (const WaterDocument *document);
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
