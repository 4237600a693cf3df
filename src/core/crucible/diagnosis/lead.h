/* The mistakes in a search that give a number, or numbers round it, on one map. */
#pragma once

#include "core/base/budget.h"
#include "core/crucible/diagnosis/mistake.h"

/* Of the style of a mistake that comes nearest. */
typedef struct
{
  CrucibleMistake mistake;
  guint tries, hits;    /* orders of ties, and those that give the number */
  gint64 least, most;   /* of what they give */
  CrucibleRoute *route; /* behind the nearest answer */
} CrucibleLead;

/* Returns a GArray of CrucibleLead, firmest first. It is empty for a trip that is too large for a
 * faulty solver. @best is the right route, or NULL. */
GArray *crucible_lead_find_all (const CrucibleMap *map,
                                const CrucibleTrip *trip,
                                const CrucibleRoute *best,
                                gint64 answer,
                                SolventBudget *budget,
                                GError **error);
