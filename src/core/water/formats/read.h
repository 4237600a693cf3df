/* Levels as other tools and people write them. Both fail unless the counts add up. */
#pragma once

#include "core/water/document.h"

/* A list of bottles, bare or under "bottles" or "tubes". */
WaterDocument *water_read_json (const char *text, GError **error);
/* Names or letters, a bottle to a line or between semicolons. */
WaterDocument *water_read_lines (const char *text, GError **error);
