#include "core/water/page/state-obstacle.h"

#include "core/water/document/edit.h"
#include "core/water/page/state-private.h"

/* The first colour that the level has outside @bottles, or else any that it has or could have. */
static WaterColour
guess_colour (const WaterLevel *level, guint64 bottles)
{
  WaterColour guess = 1;

  for (guint colour = WATER_MAX_COLOURS; colour > 0; colour--)
    {
      gboolean outside = water_level_count (level, colour) > 0;

      WATER_FOR_EACH (i, bottles)
        outside &= memchr (level->bottles[i].layers, (int) colour, WATER_MAX_LAYERS) == NULL;
      guess = outside ? colour : guess;
    }
  return guess;
}

/* One more than any other obstacle waits for. */
static guint
guess_number (const WaterLevel *level)
{
  guint most = 0;

  for (guint i = 0; i < level->n_obstacles; i++)
    most = MAX (most, level->obstacles[i].until_colours);
  return MIN (most + 1, WATER_MAX_COLOURS);
}

static WaterObstacle
guess (const WaterScene *scene, WaterAppearance appearance)
{
  const WaterLevel *level = &scene->document->level;
  guint64 bottles = scene->editor->selected != 0 ? scene->editor->selected
                                                 : WATER_BIT (scene->editor->cursor.bottle);
  guint64 beside = water_rows_find_beside (&scene->rows, bottles);
  guint other = __builtin_ctzll (~bottles | WATER_BIT (63)) % level->n_bottles;
  WaterObstacle obstacle = water_obstacle_new (appearance, bottles);

  if (appearance == WATER_APPEARANCE_CURTAIN)
    obstacle.until_colour = guess_colour (level, bottles);
  else if (appearance == WATER_APPEARANCE_TAG)
    obstacle.colour = guess_colour (level, 0);
  else if (appearance == WATER_APPEARANCE_WRAPPED)
    obstacle.until_bottles = beside != 0 ? beside : WATER_BIT (other);
  else if (appearance == WATER_APPEARANCE_BAG)
    obstacle.until_colours = guess_number (level);
  else if (appearance == WATER_APPEARANCE_BOX)
    obstacle.key_bottle = other;
  return obstacle;
}

/* Asks about @obstacle, or about none for -1. It @is_new where the last edit added it. */
static SolventChanges
set_placing (WaterState *self, int obstacle, gboolean is_new)
{
  const WaterScene *scene = &self->scene;
  int before = self->editor.placing;

  if (self->document->mode != WATER_MODE_EDIT || obstacle >= (int) scene->shown.n_obstacles)
    return SOLVENT_UNCHANGED;
  self->editor.placing = obstacle;
  if (water_scene_get_wanted (scene) == WATER_UNTIL_NEVER)
    self->editor.placing = -1;
  if (self->editor.placing == before)
    return SOLVENT_UNCHANGED;
  self->editor.placing_is_new = is_new;
  return SOLVENT_CHANGED_VIEW;
}

SolventChanges
water_state_obstacle_change (WaterState *self, guint index)
{
  return index < WATER_MAX_OBSTACLES ? set_placing (self, (int) index, FALSE) : SOLVENT_UNCHANGED;
}

static SolventChanges
commit (WaterState *self, guint index, const WaterObstacle *obstacle, gboolean goes_on)
{
  WaterDocument *document = water_document_copy (water_state_get_scene (self)->document);
  gboolean is_new =
      index == document->level.n_obstacles || water_state_get_scene (self)->editor->placing_is_new;
  SolventChanges changes;

  water_edit_set_obstacle (document, index, obstacle);
  changes = water_state_commit (self, document);
  return changes | set_placing (self, goes_on ? (int) index : -1, is_new);
}

SolventChanges
water_state_obstacle_add (WaterState *self, WaterAppearance appearance)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterObstacle obstacle;
  SolventChanges changes;

  if (!water_scene_can_add_obstacle (scene, appearance))
    return SOLVENT_UNCHANGED;
  obstacle = guess (scene, appearance);
  changes = commit (self, scene->document->level.n_obstacles, &obstacle,
                    appearance != WATER_APPEARANCE_FIXED && appearance != WATER_APPEARANCE_ICE);
  return changes | water_state_select (self, 0);
}

SolventChanges
water_state_obstacle_remove (WaterState *self, guint index)
{
  WaterDocument *document = water_document_copy (water_state_get_scene (self)->document);

  if (index < document->level.n_obstacles)
    water_edit_remove_obstacle (document, index);
  return water_state_commit (self, document);
}

/* An answer belongs to the same step to undo as the obstacle that asked. */
static SolventChanges
answer (WaterState *self, const WaterObstacle *obstacle, gboolean goes_on)
{
  const WaterScene *scene = water_state_get_scene (self);
  gboolean further = scene->editor->placing_is_new;
  SolventChanges changes = commit (self, scene->editor->placing, obstacle, goes_on);

  return further && (changes & SOLVENT_CHANGED_WORK) == SOLVENT_CHANGED_WORK
             ? changes | SOLVENT_CHANGED_FURTHER
             : changes;
}

SolventChanges
water_state_obstacle_set_colour (WaterState *self, WaterColour colour)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterObstacle obstacle;

  if (water_scene_get_wanted (scene) != WATER_UNTIL_COLOUR ||
      !water_scene_has_colour (scene, colour))
    return SOLVENT_UNCHANGED;
  obstacle = scene->document->level.obstacles[scene->editor->placing];
  if (obstacle.kind == WATER_OBSTACLE_ONE_COLOUR)
    obstacle.colour = colour;
  else
    obstacle.until_colour = colour;
  return answer (self, &obstacle, FALSE);
}

SolventChanges
water_state_obstacle_set_number (WaterState *self, guint number)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterObstacle obstacle;

  if (water_scene_get_wanted (scene) != WATER_UNTIL_COLOURS || number < 1 ||
      number > WATER_MAX_COLOURS)
    return SOLVENT_UNCHANGED;
  obstacle = scene->document->level.obstacles[scene->editor->placing];
  obstacle.until_colours = number;
  return answer (self, &obstacle, FALSE);
}

SolventChanges
water_state_obstacle_point (WaterState *self, WaterSlot slot)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterUntil wanted = water_scene_get_wanted (scene);
  WaterObstacle obstacle;

  if ((wanted != WATER_UNTIL_KEY && wanted != WATER_UNTIL_BOTTLES) ||
      !water_scene_has_slot (scene, slot))
    return SOLVENT_UNCHANGED;

  obstacle = scene->document->level.obstacles[scene->editor->placing];
  if (wanted == WATER_UNTIL_KEY)
    {
      obstacle.key_bottle = slot.bottle;
      obstacle.key_layer = slot.layer;
    }
  else if (obstacle.until_bottles != WATER_BIT (slot.bottle))
    obstacle.until_bottles ^= WATER_BIT (slot.bottle);
  return answer (self, &obstacle, wanted == WATER_UNTIL_BOTTLES);
}
