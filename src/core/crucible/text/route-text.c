/* Tells the forms of a route apart. On a small map one text may pass for several. Then the form
 * that leads to the goal is taken, or else the one that it looks most like. */
#include "core/crucible/text/route-text.h"

#include "core/base/text.h"
#include "core/crucible/text/route-cells.h"
#include "core/crucible/text/route-directions.h"
#include "core/crucible/text/route-drawing.h"
#include "core/crucible/text/route-wrapping.h"

static gboolean
arrives (const GPtrArray *readings, const CrucibleTrip *trip)
{
  return readings->len > 0 &&
         crucible_point_equal (((const CrucibleMoves *) readings->pdata[0])->end, trip->goal);
}

/* A list may begin like directions: "R (0, 1)". */
static void
read_list (const char *text,
           const CrucibleTrip *trip,
           CruciblePointAxes axes,
           GPtrArray *readings,
           GError **error)
{
  g_autoptr (GError) problem = NULL;
  CrucibleMoves *moves;

  if (!crucible_route_directions_match (text))
    {
      crucible_route_cells_read (text, trip, axes, readings, error);
      return;
    }
  moves = crucible_route_directions_read (text, trip, &problem);
  if (moves != NULL)
    g_ptr_array_add (readings, moves);
  else if (!crucible_route_cells_read (text, trip, axes, readings, NULL) ||
           (!arrives (readings, trip) && strchr (text, '(') == NULL))
    g_propagate_error (error, g_steal_pointer (&problem));
}

GPtrArray *
crucible_route_text_read (const char *typed,
                          const CrucibleMap *map,
                          const CrucibleTrip *trip,
                          CruciblePointAxes axes,
                          GError **error)
{
  g_autoptr (GPtrArray) readings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) crucible_moves_free);
  g_autoptr (GBytes) bytes = g_bytes_new_static (typed, strlen (typed));
  g_autofree char *text = solvent_text_decode (bytes, error), *bare = g_strdup (text);
  g_autoptr (GError) as_drawing = NULL, as_list = NULL;

  if (text == NULL)
    return NULL;
  crucible_route_wrapping_blank_comments (bare);
  crucible_route_drawing_read (bare, map, trip, readings, &as_drawing);
  /* What looked like the mark of a comment may be the drawing's first cell. */
  if (readings->len == 0 && !g_str_equal (text, bare))
    crucible_route_drawing_read (text, map, trip, readings, NULL);
  if (readings->len > 0)
    return g_steal_pointer (&readings);

  crucible_route_wrapping_blank_prose (bare);
  read_list (bare, trip, axes, readings, &as_list);
  if (as_list == NULL && (as_drawing == NULL || map->height == 1 || arrives (readings, trip)))
    return g_steal_pointer (&readings);
  g_propagate_error (error, as_drawing != NULL && map->height > 1 ? g_steal_pointer (&as_drawing)
                                                                  : g_steal_pointer (&as_list));
  return NULL;
}
