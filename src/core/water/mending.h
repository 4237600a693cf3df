/* What stands between a picture and a verdict on its level, and what the user is doing about it. */
#pragma once

#include "core/water/reread.h"

/* In the order in which they are asked about. No search runs while one is open. */
typedef enum
{
  WATER_MATTER_NONE,
  WATER_MATTER_UNREAD,  /* no level was found */
  WATER_MATTER_READING, /* it is probably misread, or was sampled and has not been checked */
  WATER_MATTER_COVER,   /* what covers a bottle */
  WATER_MATTER_RULE,    /* whether one piece moves, or the whole run */
} WaterMatter;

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
} WaterMending;

WaterMatter water_mending_find_matter (const WaterDocument *document);
/* For where nobody can be asked: fails if the reading, or a cover, is still in question. */
gboolean water_mending_check (const WaterDocument *document, GError **error);
/* The bottle that WATER_MATTER_COVER is about. */
guint water_mending_find_cover (const WaterDocument *document);
/* Whether there is a picture, and every bottle has its place in it. */
gboolean water_mending_lines_up (const WaterDocument *document);
/* The rows marked so far, with any that are still being sampled. */
const WaterMarks *water_mending_get_marks (const WaterMending *self, const WaterDocument *document);
/* The box that a click there would mark: the size of the last, and in line with its row. None
 * until a box has been dragged. */
WaterBox water_mending_aim (const WaterMending *self, const WaterDocument *document, int x, int y);

/* "none", "bottle", "rows", "crop" or "straighten", as in actions. */
const char *water_mending_tool_to_string (WaterTool tool);
