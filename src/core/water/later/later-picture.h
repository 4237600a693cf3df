/* Joins a later view of the open level to it, such as a screenshot taken after some moves. */
#pragma once

#include "core/base/budget.h"
#include "core/water/document/document.h"

/* A quick look at whether @later could be one. */
gboolean water_later_picture_may_be (const WaterDocument *open, const WaterDocument *later);

/* A copy of @open that stands where @later does, and knows the layers that @later proves. It has
 * the moves that lead there where they can be worked out, and otherwise resumes from there.
 * The solution that @open holds is the first guess at them.
 *
 * Fails where @later is another level, unless the user @insists. May run on any thread. */
WaterDocument *water_later_picture_take (const WaterDocument *open,
                                         const WaterDocument *later,
                                         gboolean insists,
                                         SolventBudget *budget,
                                         GError **error);
