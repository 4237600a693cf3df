#include "core/crucible/rules/point.h"

JsonArray *
crucible_point_to_json (CruciblePoint point)
{
  JsonArray *pair = json_array_sized_new (2);

  json_array_add_int_element (pair, point.x);
  json_array_add_int_element (pair, point.y);
  return pair;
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
