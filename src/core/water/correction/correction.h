/* The tools with which the user helps Solvent to read a picture. */
#pragma once

#include "core/water/correction/reread.h"

/* What the pointer does on the picture. */
typedef enum
{
  WATER_TOOL_NONE,
  WATER_TOOL_BOX, /* drags a box on the whole picture, to read it again */
  WATER_TOOL_ADD, /* clicks a bottle that was missed */
} WaterTool;

/* A plain value. */
typedef struct
{
  WaterTool tool;
  gboolean busy; /* with the reading below */
  WaterReread reread;
  gboolean failed; /* it found no level */
} WaterCorrection;

/* Whether there is a picture, and every bottle has its place in it. */
gboolean water_correction_lines_up (const WaterDocument *document);
/* Where @slot lies in the picture. */
WaterBox water_correction_locate (const WaterDocument *document, WaterSlot slot);
/* The layer at that point of the picture. Under a bottle, where its number is, the slot's layer is
 * WATER_MAX_LAYERS; away from them all, its bottle is WATER_MAX_BOTTLES. */
WaterSlot water_correction_find_slot (const WaterDocument *document, int x, int y);
