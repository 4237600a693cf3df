/* Bottles standing in rows, each in a cell. */
#pragma once

#include "core/water/document/document.h"
#include "draw/water/cell.h"
#include "draw/water/curve.h"

typedef struct
{
  double unit; /* pixels to a bottle width; the rest is in bottle widths */
  double width, height;
  WaterRows rows;
  guint n_bottles;
  DrawWaterPoint cells[WATER_MAX_BOTTLES];
  DrawWaterPoint numbers[WATER_MAX_BOTTLES]; /* their middles */
} DrawWaterLayout;

/* Centres the bottles in @width by @height pixels, in @rows or else in the rows that fit best. */
void draw_water_layout (DrawWaterLayout *layout,
                        const DrawWaterStyle *style,
                        const WaterLevel *level,
                        const WaterRows *rows,
                        double width,
                        double height);
DrawWaterPoint draw_water_layout_mouth (const DrawWaterLayout *layout, guint bottle);
