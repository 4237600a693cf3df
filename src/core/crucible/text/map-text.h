/* Reads and writes a map as text, with a row of digits on each line. */
#pragma once

#include "core/crucible/rules/map.h"

/* Reads the output of solvent_text_decode(). The digits may be split by spaces, tabs, commas or
 * semicolons, and there may be a title above them. */
CrucibleMap *crucible_map_text_read (const char *text, GError **error);
/* From 0 to 100: how much the start of @text looks like an attempt at a map. */
int crucible_map_text_resemblance (const char *text);

/* The caller frees these. Only the first ends in a newline. */
char *crucible_map_text_write (const CrucibleMap *self);
char *crucible_map_text_write_row (const CrucibleMap *self, int y);
