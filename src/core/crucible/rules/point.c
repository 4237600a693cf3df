#include "core/crucible/rules/point.h"

#include "core/base/json.h"

JsonArray *
crucible_point_to_json (CruciblePoint point)
{
  return solvent_json_new_ints ((int[]){ point.x, point.y }, 2);
}

const char *
crucible_point_axes_get_id (CruciblePointAxes axes)
{
  return (const char *[]){ NULL, "x,y", "row,column" }[axes];
}

CruciblePointAxes
crucible_point_axes_from_id (const char *id)
{
  CruciblePointAxes axes = CRUCIBLE_POINT_ROW_COLUMN;

  while (axes != CRUCIBLE_POINT_ANY_AXES && !g_str_equal (id, crucible_point_axes_get_id (axes)))
    axes--;
  return axes;
}
