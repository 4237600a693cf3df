/* Explain My Answer: solves the map again under each known mistake, to find those that give the
 * user's number. */
#pragma once

#include "core/base/budget.h"
#include "core/crucible/rules/route.h"
#include "core/diagnosis/finding.h"

/* The finding's detail is a best CrucibleRoute, or NULL with the id "no-route". A cause's detail is
 * the route that its mistake allows, whose heat_loss is counted rightly.
 *
 * A cause is likely where it gives @answer however ties are broken, possible where it does under
 * some orders of ties, and a lead where it gives numbers on either side. */
SolventFinding *crucible_explanation_find (CrucibleMap *map,
                                           const CrucibleTrip *trip,
                                           gint64 answer,
                                           SolventBudget *budget,
                                           GError **error);

/* Fills in a finding for each of @count @trips, since the number may have been meant for any.
 * Returns the index of the likeliest, to be shown first, or -1 on an error. Only the trip whose
 * answer is nearest gets leads. The caller frees the @findings that were set, either way. */
int crucible_explanation_find_all (CrucibleMap *map,
                                   const CrucibleTrip *trips,
                                   int count,
                                   gint64 answer,
                                   SolventFinding **findings,
                                   SolventBudget *budget,
                                   GError **error);
