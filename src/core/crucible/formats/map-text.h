/* A map as text: a row of digits a line. */
#pragma once

#include "core/crucible/map.h"

/* Reads the output of solvent_text_decode(). The digits may be split by spaces, tabs, commas or
 * semicolons, and there may be a title above them. */
CrucibleMap *crucible_map_from_text (const char *text, GError **error);
/* From 0 to 100: how much the start of @text looks like an attempt at a map. */
int crucible_map_resemblance (const char *text);

/* The caller frees these. Only the first ends in a newline. */
char *crucible_map_to_text (const CrucibleMap *self);
char *crucible_map_row_to_text (const CrucibleMap *self, int y);
