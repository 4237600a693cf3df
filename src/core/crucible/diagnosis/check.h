/* Check My Route: the first rule that a route breaks, or where it stops being a best one. */
#pragma once

#include "core/base/budget.h"
#include "core/crucible/rules/route.h"

typedef enum
{
  CRUCIBLE_VERDICT_BEST,
  CRUCIBLE_VERDICT_NOT_BEST,
  /* The rest are illegal. */
  CRUCIBLE_VERDICT_LEAVES_MAP,
  CRUCIBLE_VERDICT_REVERSES,
  CRUCIBLE_VERDICT_RUN_TOO_LONG,
  CRUCIBLE_VERDICT_TURNS_TOO_SOON,
  CRUCIBLE_VERDICT_STOPS_TOO_SOON,
  CRUCIBLE_VERDICT_MISSES_GOAL,
} CrucibleVerdict;

typedef struct
{
  CrucibleTrip trip;
  CrucibleRoute *route; /* as far as it stays on the map */
  CrucibleRoute *best;  /* NULL where the trip has no route */
  CrucibleVerdict verdict;
  guint step;       /* the one at fault, from 1; 0 where none is */
  GPtrArray *notes; /* translated sentences: how the text was read, and hints */
  /* The order of axes in which the same list is another route, or CRUCIBLE_POINT_ANY_AXES. */
  CruciblePointAxes other_axes;
} CrucibleCheck;

/* @text is as it was typed or pasted, and @axes as in route-text.h. Of the readings that fit, it
 * checks the legal one that loses least. */
CrucibleCheck *crucible_check (CrucibleMap *map,
                               const CrucibleTrip *trip,
                               const char *text,
                               CruciblePointAxes axes,
                               SolventBudget *budget,
                               GError **error);
void crucible_check_free (CrucibleCheck *self);

gboolean crucible_check_is_legal (const CrucibleCheck *self);
/* For programs: "run-too-long". */
const char *crucible_check_get_id (const CrucibleCheck *self);
/* The verdict, the losses and the notes, on translated lines. The caller frees it. */
char *crucible_check_describe (const CrucibleCheck *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CrucibleCheck, crucible_check_free)
