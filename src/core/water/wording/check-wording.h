/* A check of somebody's moves in words, for the app and the command line alike. */
#pragma once

#include "core/water/analysis/check.h"

/* "shortest", "illegal" and so on, as in the command line's JSON. */
const char *water_check_wording_get_code (const WaterCheck *check);

/* The verdict in a sentence with no full stop. The caller frees it. */
char *water_check_wording_verdict (const WaterCheck *check, const WaterDocument *document);
/* What happens in the position after @n_made of the moves. The caller frees it. */
char *
water_check_wording_step (const WaterCheck *check, const WaterDocument *document, guint n_made);
/* Whatever else there is to say, a sentence each. The caller frees them. */
GStrv water_check_wording_details (const WaterCheck *check);
