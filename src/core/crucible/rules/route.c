#include "core/crucible/rules/route.h"

#include <glib/gi18n.h>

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

char *
crucible_route_describe (const CrucibleRoute *self,
                         const CrucibleTrip *trip,
                         const CrucibleMap *map)
{
  g_autofree char *name = crucible_trip_describe (trip, map);

  if (self == NULL)
    return g_strdup_printf (_ ("%s: no route"), name);
  return g_strdup_printf ("%s: %u", name, self->heat_loss);
}

char *
crucible_route_describe_step (const CrucibleRoute *self, guint step)
{
  const CrucibleStep *row = &self->steps[step];
  const CruciblePoint cell = crucible_route_name_cell (self, step);

  /* Translators: "Step 3: Down to 2,1; loss 1, total 6, run 1". */
  return g_strdup_printf (_ ("Step %u: %s to %d,%d; loss %d, total %u, run %u"), step,
                          crucible_direction_name (row->direction), cell.x, cell.y, row->loss,
                          row->total, row->run);
}

const char *
crucible_route_column_title (CrucibleColumn column)
{
  static const char *const titles[CRUCIBLE_COLUMNS] = {
    /* Translators: headings of narrow columns. "Run" is the cells moved in a straight line. */
    NC_ ("route table", "Step"), NC_ ("route table", "Direction"), NC_ ("route table", "Cell"),
    NC_ ("route table", "Loss"), NC_ ("route table", "Total"),     NC_ ("route table", "Run"),
  };

  return g_dpgettext2 (NULL, "route table", titles[column]);
}

char *
crucible_route_tabulate (const CrucibleRoute *self, guint step, CrucibleColumn column)
{
  const CrucibleStep *row = &self->steps[step];
  const CruciblePoint cell = crucible_route_name_cell (self, step);
  const guint numbers[CRUCIBLE_COLUMNS] = {
    [CRUCIBLE_COLUMN_STEP] = step,
    [CRUCIBLE_COLUMN_LOSS] = row->loss,
    [CRUCIBLE_COLUMN_TOTAL] = row->total,
    [CRUCIBLE_COLUMN_RUN] = row->run,
  };

  if (column == CRUCIBLE_COLUMN_DIRECTION)
    return g_strdup (crucible_direction_name (row->direction));
  if (column == CRUCIBLE_COLUMN_CELL)
    return g_strdup_printf ("%d,%d", cell.x, cell.y);
  return g_strdup_printf ("%u", numbers[column]);
}
