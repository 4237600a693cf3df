/* A level as people write it: names or letters, a bottle to a line or between semicolons. */
#pragma once

#include "core/water/document.h"

/* Fails unless the counts add up. */
WaterDocument *water_read_lines (const char *text, GError **error);
