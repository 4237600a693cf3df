/* A map with everything that is drawn over it. The app's view and the exported picture share it. */
#pragma once

#include "core/crucible/diagnosis/check.h"
#include "core/crucible/solver/costs.h"
#include "core/diagnosis/finding.h"
#include "draw/theme.h"

/* Borrows what it points to. Everything after the goal may be left zero. */
typedef struct
{
  CrucibleMap *map;
  CruciblePoint start;
  CruciblePoint goal;

  CrucibleRoute *route;
  guint step; /* where the crucible stands on the route; at 0 it is not drawn */

  CrucibleRoute *rival;    /* a route to compare, drawn beside the other */
  guint rival_step;        /* where the crucible stands on it */
  guint fault;             /* its step to point out, from 1 */
  const char *route_label; /* for the legend, which names the routes only where there are two */
  const char *rival_label;

  CrucibleCosts *costs; /* needed for the next three */
  guint32 highest_cost;
  gboolean show_costs; /* in place of each cell's own loss */
  gboolean show_frontier;
  guint32 frontier; /* the cost that the search has spread to */
} DrawCrucibleScene;

/* A copy that keeps what it points to alive, bar the labels, for another thread to draw. */
DrawCrucibleScene *draw_crucible_scene_copy (const DrawCrucibleScene *self);
void draw_crucible_scene_free (DrawCrucibleScene *self);

/* Fill in the two routes, and what goes with them. */
void draw_crucible_scene_show_check (DrawCrucibleScene *self, const CrucibleCheck *check);
void draw_crucible_scene_show_cause (DrawCrucibleScene *self,
                                     const SolventFinding *finding,
                                     const SolventCause *cause);
