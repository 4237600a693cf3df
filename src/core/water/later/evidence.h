/* How strongly a position speaks for being one of a given level. */
#pragma once

#include "core/water/document/document.h"

/* The odds against a position of another level agreeing with @document as well as @now does. @now
 * is in the same colours and bottles, and shows @n_witnesses known layers that cannot have moved.
 */
double
water_evidence_weigh (const WaterDocument *document, const WaterLevel *now, guint n_witnesses);
