/* A map with everything that is drawn over it. The app's view and the exported picture share it. */
#pragma once

#include "core/crucible/diagnosis/check.h"
#include "core/crucible/diagnosis/explain.h"
#include "core/crucible/search/costs.h"
#include "draw/export.h"

/* Borrows what it points to. Everything after the goal may be left zero. */
typedef struct
{
  CrucibleMap *map;
  CruciblePoint start;
  CruciblePoint goal;

  CrucibleRoute *route;
  guint step; /* where the crucible stands on the route; at 0 it is not drawn */

  CrucibleRoute *rival;    /* a route to compare, drawn beside the other */
  guint fault;             /* its step to point out, from 1 */
  const char *route_label; /* for the legend, which names the routes only where there are two */
  const char *rival_label;

  CrucibleCosts *costs; /* needed for the next three */
  guint32 highest_cost;
  gboolean show_costs; /* in place of each cell's own loss */
  gboolean show_frontier;
  guint32 frontier; /* the cost that the search has spread to */
} CrucibleScene;

/* A copy that keeps what it points to alive, bar the labels, for another thread to draw. */
CrucibleScene *crucible_scene_copy (const CrucibleScene *self);
void crucible_scene_free (CrucibleScene *self);

/* Fill in the two routes, and what goes with them. @cause may be NULL. */
void crucible_scene_show_check (CrucibleScene *self, const CrucibleCheck *check);
void crucible_scene_show_cause (CrucibleScene *self,
                                const CrucibleExplanation *explanation,
                                const CrucibleCause *cause);

/* Which part of the map shows. */
typedef struct
{
  double x; /* of the map's top left corner, in user units */
  double y;
  double scale; /* user units per cell */
  double width;
  double height;
  int density; /* pixels per user unit */
} CrucibleViewport;

/* Takes time in proportion to what shows, whatever the size of the map. */
void crucible_draw_scene (cairo_t *cr,
                          const DrawTheme *theme,
                          const CrucibleScene *scene,
                          const CrucibleViewport *viewport);
/* Outlines @cell, faintly unless @strong. */
void crucible_draw_cursor (cairo_t *cr,
                           const CrucibleViewport *viewport,
                           CruciblePoint cell,
                           gboolean strong);

#define CRUCIBLE_LEGEND_HEIGHT 24
/* The colour scale, then as many of the other keys as fit in @width. */
void crucible_draw_legend (cairo_t *cr,
                           const DrawTheme *theme,
                           const CrucibleScene *scene,
                           double width);

/* The whole scene under @title, with its legend. Safe on any thread. */
GBytes *crucible_draw_export (const CrucibleScene *scene,
                              const char *title,
                              DrawFormat format,
                              GError **error);
