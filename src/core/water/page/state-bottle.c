#include "core/water/page/state-bottle.h"

#include "core/water/correction/pick-colour.h"
#include "core/water/document/arrange.h"
#include "core/water/document/box.h"
#include "core/water/document/edit.h"

/* To change, and then to commit. NULL where the start cannot be edited now. */
static WaterDocument *
draft (const WaterState *self)
{
  const WaterScene *scene = water_state_get_scene (self);

  return water_scene_can_correct (scene) ? water_document_copy (scene->document) : NULL;
}

/* Takes @document. The bottles have other numbers, so none stays selected. */
static SolventChanges
commit (WaterState *self, WaterDocument *document, WaterSlot cursor)
{
  SolventChanges changes;

  if (!water_state_get_scene (self)->counts.valid)
    water_edit_excuse_reading (document);
  changes = water_state_commit (self, document);
  changes |= water_state_select (self, 0);
  return changes | water_state_set_cursor (self, cursor);
}

static SolventChanges
commit_insertion (WaterState *self, WaterDocument *document, guint bottle)
{
  if (document->picture.boxes[bottle].width > 0)
    water_pick_colour_fill_bottle (document, bottle);
  return commit (self, document, (WaterSlot){ bottle, 0 });
}

SolventChanges
water_state_bottle_insert (WaterState *self, gboolean after)
{
  g_autoptr (WaterDocument) document = draft (self);
  guint bottle;

  if (document == NULL || document->level.n_bottles == WATER_MAX_BOTTLES)
    return SOLVENT_UNCHANGED;
  bottle =
      water_arrange_insert (document, water_state_get_scene (self)->editor->cursor.bottle, after);
  return commit_insertion (self, g_steal_pointer (&document), bottle);
}

SolventChanges
water_state_bottle_insert_at (WaterState *self, int x, int y)
{
  g_autoptr (WaterDocument) document = draft (self);
  WaterSlot slot;

  if (document == NULL || document->level.n_bottles == WATER_MAX_BOTTLES ||
      !water_correction_lines_up (document) ||
      water_box_clip ((WaterBox){ x, y, 1, 1 }, document->picture.pixels).width == 0)
    return SOLVENT_UNCHANGED;

  /* A bottle that was taken for an empty one is filled, and any other is there already. */
  slot = water_correction_find_slot (document, x, y);
  if (slot.layer == WATER_MAX_LAYERS)
    slot.bottle = water_arrange_insert_at (document, x, y);
  else if (document->level.bottles[slot.bottle].height > 0)
    return SOLVENT_UNCHANGED;
  return commit_insertion (self, g_steal_pointer (&document), slot.bottle);
}

SolventChanges
water_state_bottle_remove (WaterState *self)
{
  WaterSlot cursor = water_state_get_scene (self)->editor->cursor;
  g_autoptr (WaterDocument) document = draft (self);

  if (document == NULL || document->level.n_bottles == 1)
    return SOLVENT_UNCHANGED;
  water_arrange_remove (document, cursor.bottle);
  return commit (self, g_steal_pointer (&document), cursor);
}

SolventChanges
water_state_bottle_move (WaterState *self, guint to)
{
  WaterSlot cursor = water_state_get_scene (self)->editor->cursor;
  g_autoptr (WaterDocument) document = draft (self);

  if (document == NULL || to >= document->level.n_bottles || to == cursor.bottle)
    return SOLVENT_UNCHANGED;
  water_arrange_move (document, cursor.bottle, to);
  return commit (self, g_steal_pointer (&document), (WaterSlot){ to, cursor.layer });
}

SolventChanges
water_state_bottle_cover (WaterState *self)
{
  guint bottle = water_state_get_scene (self)->editor->cursor.bottle;
  WaterObstacle cover = { .bottles = WATER_BIT (bottle), .kind = WATER_OBSTACLE_CLOSED };
  g_autoptr (WaterDocument) document = draft (self);

  if (document == NULL || document->level.n_obstacles == WATER_MAX_OBSTACLES ||
      (water_level_find_covered (&document->level) & cover.bottles))
    return SOLVENT_UNCHANGED;
  for (guint layer = 0; layer < document->level.bottles[bottle].capacity; layer++)
    water_edit_set_layer (document, bottle, layer, WATER_HIDDEN);
  water_edit_set_obstacle (document, document->level.n_obstacles, &cover);
  document->picture.unknown_covers |= cover.bottles;
  return water_state_commit (self, g_steal_pointer (&document));
}

SolventChanges
water_state_bottle_take_colour (WaterState *self)
{
  WaterSlot cursor = water_state_get_scene (self)->editor->cursor;
  g_autoptr (WaterDocument) document = draft (self);

  if (document == NULL || document->picture.boxes[cursor.bottle].width == 0 ||
      document->palette.n_colours == WATER_MAX_COLOURS)
    return SOLVENT_UNCHANGED;
  water_edit_set_layer (document, cursor.bottle, cursor.layer,
                        water_pick_colour_add_colour (document, cursor));
  return water_state_commit (self, g_steal_pointer (&document));
}
