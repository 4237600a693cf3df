/* Comments in a level's text, and the little that Solvent reads in them. */
#pragma once

#include "core/water/text/hints.h"

/* Stands where a comment began, so that its line is not taken for a blank one. */
#define WATER_COMMENT_MARK '\f'

/* Overwrites the comments of @text with spaces, and takes the rule and the order from them.
 *
 * A comment that has a line to itself and starts with "# " or "//" is sure. Others are blanked only
 * if @unsure, since "#" may also be a colour or an empty slot. Fails on an unknown rule. */
gboolean water_comments_blank (char *text, gboolean unsure, WaterHints *hints, GError **error);
