#include "crucible/route.h"

CrucibleRoute *
crucible_route_new (const CrucibleMap *map, CruciblePoint start, const GByteArray *directions)
{
  CrucibleRoute *self =
      g_atomic_rc_box_alloc0 (sizeof *self + (directions->len + 1) * sizeof *self->steps);

  self->steps[0] = (CrucibleStep){ .x = start.x, .y = start.y };
  while (self->moves < directions->len)
    {
      const CrucibleStep *last = &self->steps[self->moves];
      CrucibleDirection direction = directions->data[self->moves];
      CruciblePoint cell = crucible_point_move ((CruciblePoint){ last->x, last->y }, direction, 1);

      if (!crucible_map_contains (map, cell))
        break;
      self->heat_loss += crucible_map_loss (map, cell);
      self->steps[++self->moves] = (CrucibleStep){
        .x = cell.x,
        .y = cell.y,
        .direction = direction,
        .loss = crucible_map_loss (map, cell),
        .run = direction == last->direction ? last->run + 1 : 1,
        .total = self->heat_loss,
      };
    }
  return self;
}

CrucibleRoute *
crucible_route_ref (CrucibleRoute *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
crucible_route_unref (CrucibleRoute *self)
{
  g_atomic_rc_box_release (self);
}

char *
crucible_route_to_text (const CrucibleRoute *self)
{
  char *text = g_malloc0 (self->moves + 1);

  for (guint i = 0; i < self->moves; i++)
    text[i] = CRUCIBLE_DIRECTION_LETTERS[self->steps[i + 1].direction];
  return text;
}
