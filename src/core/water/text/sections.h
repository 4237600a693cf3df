/* Finds the levels in plain lines: whether a text holds one or several, and where each begins. */
#pragma once

#include "core/water/text/parse.h"

/* The parses of the levels in @text, in order; none where it is not understood. */
GPtrArray *water_sections_read (const WaterAttempt *attempt, WaterSpan text);
/* For a text that is not understood: the start of the line that most likely is the reason. */
const char *water_sections_find_odd_line (WaterContext *context, WaterSpan text);
