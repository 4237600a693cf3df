/* For Explain My Answer: runs a faulty solver for each mistake in the search itself, to see which
 * give the user's number or come near it. */
#pragma once

#include "core/base/budget.h"
#include "core/crucible/diagnosis/mistake.h"

/* How well a mistake matches the number, in the style that comes nearest. */
typedef struct
{
  CrucibleMistake mistake;
  guint tries, hits;    /* orders of ties, and those that give the number */
  gint64 least, most;   /* of what they give */
  CrucibleRoute *route; /* behind the nearest answer */
} CrucibleMatch;

/* Returns a GArray of CrucibleMatch, firmest first. It is empty for a trip that is too
 * large for a faulty solver. @best is the right route, or NULL. */
GArray *crucible_search_mistakes_match (const CrucibleMap *map,
                                        const CrucibleTrip *trip,
                                        const CrucibleRoute *best,
                                        gint64 answer,
                                        SolventBudget *budget,
                                        GError **error);
