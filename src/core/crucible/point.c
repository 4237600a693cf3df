#include "core/crucible/point.h"

JsonArray *
crucible_point_to_json (CruciblePoint point)
{
  JsonArray *pair = json_array_sized_new (2);

  json_array_add_int_element (pair, point.x);
  json_array_add_int_element (pair, point.y);
  return pair;
}
