#include "core/water/page/state-edit.h"

#include "core/base/error.h"
#include "core/water/document/edit.h"
#include "core/water/page/state-obstacle.h"
#include "core/water/page/state-play.h"
#include "core/water/page/state-private.h"
#include "core/water/planner/hidden.h"
#include "core/water/rules/colour-name.h"

#include <glib/gi18n.h>

/* To change, and then to commit. */
static WaterDocument *
draft (const WaterState *self)
{
  return water_document_copy (water_state_get_scene (self)->document);
}

/* The bottle in the row above or below, or @bottle where there is no such row. */
static guint
change_row (const WaterRows *rows, guint bottle, gboolean down)
{
  guint row = 0, first = 0, column;

  while (row < rows->count && first + rows->lengths[row] <= bottle)
    first += rows->lengths[row++];
  if (down ? row + 1 >= rows->count : row == 0)
    return bottle;

  column = bottle - first;
  first = down ? first + rows->lengths[row] : first - rows->lengths[row - 1];
  return first + MIN (column, rows->lengths[down ? row + 1 : row - 1] - 1u);
}

SolventChanges
water_state_edit_move_cursor (WaterState *self, WaterStateEditWay way)
{
  const WaterScene *scene = water_state_get_scene (self);
  gboolean editing = scene->document->mode == WATER_MODE_EDIT, down = way == WATER_STATE_EDIT_DOWN;
  guint count = scene->shown.n_bottles;
  WaterSlot slot = scene->editor->cursor;

  if (way == WATER_STATE_EDIT_LEFT || way == WATER_STATE_EDIT_RIGHT)
    slot.bottle = (slot.bottle + (way == WATER_STATE_EDIT_RIGHT ? 1 : count - 1)) % count;
  else if (way == WATER_STATE_EDIT_FIRST || way == WATER_STATE_EDIT_LAST)
    slot = (WaterSlot){ way == WATER_STATE_EDIT_FIRST ? 0 : count - 1, 0 };
  else if (editing && !down && slot.layer + 1 < scene->shown.bottles[slot.bottle].capacity)
    slot.layer++;
  else if (editing && down && slot.layer > 0)
    slot.layer--;
  else
    {
      slot.bottle = change_row (&scene->rows, slot.bottle, down);
      if (slot.bottle != scene->editor->cursor.bottle)
        slot.layer = down ? WATER_MAX_LAYERS : 0;
    }
  return water_state_set_cursor (self, slot);
}

SolventChanges
water_state_edit_extend_selection (WaterState *self, WaterStateEditWay way)
{
  const WaterScene *scene = water_state_get_scene (self);
  guint64 selected = scene->editor->selected | WATER_BIT (scene->editor->cursor.bottle);
  SolventChanges changes = water_state_edit_move_cursor (self, way);

  return changes | water_state_select (self, selected | WATER_BIT (scene->editor->cursor.bottle));
}

SolventChanges
water_state_edit_toggle_selected (WaterState *self, guint bottle)
{
  SolventChanges changes;

  if (bottle >= water_state_get_scene (self)->shown.n_bottles)
    return SOLVENT_UNCHANGED;
  changes = water_state_set_cursor (self, (WaterSlot){ bottle, 0 });
  return changes | water_state_select (self, water_state_get_scene (self)->editor->selected ^
                                                 WATER_BIT (bottle));
}

static gboolean
can_paint_with (const WaterState *self, WaterColour colour)
{
  return colour == WATER_HIDDEN || colour <= self->document->palette.n_colours;
}

SolventChanges
water_state_edit_choose_colour (WaterState *self, WaterColour colour)
{
  if (water_scene_get_wanted (&self->scene) == WATER_UNTIL_COLOUR)
    return water_state_obstacle_set_colour (self, colour);
  if (self->scene.question.open)
    return water_state_play_answer (self, colour);
  if (self->document->mode != WATER_MODE_EDIT || !can_paint_with (self, colour))
    return SOLVENT_UNCHANGED;
  self->editor.painting = !self->editor.painting || colour != self->editor.brush;
  self->editor.brush = colour;
  self->editor.selected = 0;
  return SOLVENT_CHANGED_VIEW;
}

SolventChanges
water_state_edit_ask_layer (WaterState *self)
{
  return water_scene_can_correct (&self->scene) ? SOLVENT_CHANGED_VIEW | WATER_CHANGED_LAYER_MENU
                                                : SOLVENT_UNCHANGED;
}

SolventChanges
water_state_edit_ask_bottle (WaterState *self)
{
  if (self->document->mode != WATER_MODE_EDIT || !water_scene_can_correct (&self->scene))
    return SOLVENT_UNCHANGED;
  self->editor.placing = -1;
  if ((self->editor.selected & WATER_BIT (self->editor.cursor.bottle)) == 0)
    self->editor.selected = 0;
  return SOLVENT_CHANGED_VIEW | WATER_CHANGED_BOTTLE_MENU;
}

SolventChanges
water_state_edit_paint (WaterState *self, WaterSlot slot, WaterColour colour, gboolean further)
{
  gboolean continues = further && self->editor.stroke_is_open;
  WaterDocument *edited;
  SolventChanges changes;

  if (!water_scene_shows_start (&self->scene) || !water_scene_has_slot (&self->scene, slot) ||
      !can_paint_with (self, colour))
    return SOLVENT_UNCHANGED;

  edited = water_document_copy (self->document);
  water_edit_set_layer (edited, slot.bottle, slot.layer, colour);
  changes = water_state_commit (self, edited);
  self->editor.stroke_is_open = continues || changes != SOLVENT_UNCHANGED;
  if (continues && changes != SOLVENT_UNCHANGED)
    changes |= SOLVENT_CHANGED_FURTHER;
  return changes | water_state_set_cursor (self, slot);
}

/* An edit that only adds colours, and so leaves open whatever is being asked. */
static SolventChanges
extend_palette (WaterState *self, const WaterPalette *palette)
{
  if (palette->n_colours <= self->document->palette.n_colours)
    return SOLVENT_UNCHANGED;
  self->document->palette = *palette;
  return water_state_private_settle (self, SOLVENT_CHANGED_WORK);
}

SolventChanges
water_state_edit_type (WaterState *self, WaterColour colour)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterSlot next = { scene->editor->cursor.bottle, scene->editor->cursor.layer + 1 };
  SolventChanges changes;

  if (scene->document->mode != WATER_MODE_EDIT)
    return scene->question.open ? water_state_edit_choose_colour (self, colour) : SOLVENT_UNCHANGED;
  if (water_scene_get_wanted (scene) == WATER_UNTIL_COLOUR)
    return water_state_obstacle_set_colour (self, colour);

  if (!can_paint_with (self, colour))
    return SOLVENT_UNCHANGED;
  changes = colour != self->editor.brush ? SOLVENT_CHANGED_VIEW : SOLVENT_UNCHANGED;
  self->editor.brush = colour;
  changes |= water_state_edit_paint (self, scene->editor->cursor, colour, FALSE);
  if (!water_scene_has_slot (scene, next))
    next = (WaterSlot){ next.bottle + 1, 0 };
  return colour == WATER_EMPTY ? changes : changes | water_state_set_cursor (self, next);
}

/* Whether @colour, which may be one past the palette's last, can be used just now. */
static gboolean
is_allowed (const WaterScene *scene, WaterColour colour)
{
  if (colour == WATER_HIDDEN && water_scene_get_wanted (scene) == WATER_UNTIL_COLOUR)
    return FALSE;
  if (!scene->question.open)
    return TRUE;
  if (colour == WATER_HIDDEN || water_scene_has_colour (scene, colour))
    return water_scene_can_answer (scene, colour);
  return (scene->question.candidates & WATER_UNSEEN_COLOUR) != 0;
}

static WaterColour
read_key (WaterPalette *palette, gunichar typed, GError **error)
{
  WaterColour colour = water_palette_take_key (palette, typed);
  char key[7] = { 0 };

  g_unichar_to_utf8 (typed, key);
  if (colour == WATER_EMPTY)
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                       _ ("No colour has the key “%s”, so nothing was entered"), key);
  return colour;
}

SolventChanges
water_state_edit_type_key (WaterState *self, gunichar typed, GError **error)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterPalette palette = scene->document->palette;
  SolventChanges changes;
  WaterColour colour;

  if (!water_scene_takes_colour_keys (scene))
    return SOLVENT_UNCHANGED;
  colour = read_key (&palette, typed, error);
  if (colour == WATER_EMPTY)
    return SOLVENT_UNCHANGED;
  if (!is_allowed (scene, colour))
    {
      g_autofree char *label = water_palette_dup_label (&palette, colour);

      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("“%s” is not possible here"), label);
      return SOLVENT_UNCHANGED;
    }
  changes = extend_palette (self, &palette);
  return changes | water_state_edit_type (self, colour);
}

SolventChanges
water_state_edit_correct_by_key (WaterState *self, gunichar typed, GError **error)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterPalette palette = scene->document->palette;
  SolventChanges changes;
  WaterColour colour;
  WaterSlot cursor = scene->editor->cursor;

  if (!water_scene_can_correct (scene))
    return SOLVENT_UNCHANGED;
  colour = read_key (&palette, typed, error);
  if (colour == WATER_EMPTY)
    return SOLVENT_UNCHANGED;
  changes = extend_palette (self, &palette);
  if (scene->document->mode == WATER_MODE_EDIT &&
      cursor.layer >= scene->shown.bottles[cursor.bottle].height)
    return changes | water_state_edit_type (self, colour);
  return changes | water_state_edit_paint (self, cursor, colour, FALSE);
}

SolventChanges
water_state_edit_press (WaterState *self, guint bottle)
{
  const WaterScene *scene = water_state_get_scene (self);
  SolventChanges changes;

  if (scene->document->mode != WATER_MODE_EDIT || bottle >= scene->shown.n_bottles)
    return water_state_play_pick (self, bottle);
  changes = water_state_set_cursor (self, (WaterSlot){ bottle, scene->editor->cursor.layer });
  if (scene->editor->placing >= 0)
    return changes | water_state_obstacle_point (self, scene->editor->cursor);
  return changes | water_state_edit_type (self, scene->editor->brush);
}

SolventChanges
water_state_edit_erase (WaterState *self, gboolean backward)
{
  const WaterScene *scene = water_state_get_scene (self);
  const WaterBottle *bottles = scene->shown.bottles;
  WaterSlot slot = scene->editor->cursor;

  if (backward && slot.layer >= bottles[slot.bottle].height)
    {
      if (slot.layer > 0)
        slot.layer--;
      else if (slot.bottle > 0)
        slot = (WaterSlot){ slot.bottle - 1, MAX (bottles[slot.bottle - 1].height, 1) - 1 };
    }
  return water_state_edit_paint (self, slot, WATER_EMPTY, FALSE);
}

SolventChanges
water_state_edit_stroke_to (WaterState *self, WaterSlot slot)
{
  const WaterScene *scene = water_state_get_scene (self);
  SolventChanges changes = SOLVENT_UNCHANGED;
  WaterSlot reached = scene->editor->cursor;

  if (!water_scene_has_slot (scene, slot))
    return SOLVENT_UNCHANGED;

  /* A quick hand skips layers between two events. */
  while (reached.bottle != slot.bottle || reached.layer != slot.layer)
    {
      SolventChanges painted;

      reached.layer += reached.layer < slot.layer ? 1 : -1;
      if (reached.bottle != slot.bottle)
        reached = slot;
      painted = water_state_edit_paint (self, reached, scene->editor->brush, TRUE);

      /* The first layer that changes says whether all of them carry an edit on. */
      changes |= changes & SOLVENT_CHANGED_WORK ? painted & ~SOLVENT_CHANGED_FURTHER : painted;
    }
  return changes;
}

SolventChanges
water_state_edit_set_n_bottles (WaterState *self, guint n_bottles)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterDocument *document;

  if (n_bottles < 1 || n_bottles > WATER_MAX_BOTTLES || n_bottles == scene->shown.n_bottles)
    return SOLVENT_UNCHANGED;
  document = draft (self);
  water_edit_set_n_bottles (document, n_bottles);
  if (scene->counts.total == 0)
    water_edit_stock_palette (document);
  return water_state_commit (self, document);
}

SolventChanges
water_state_edit_add_bottles (WaterState *self)
{
  const WaterScene *scene = water_state_get_scene (self);

  return water_state_edit_set_n_bottles (self, scene->shown.n_bottles +
                                                   MAX (scene->advice->extra.count, 1));
}

SolventChanges
water_state_edit_add_small_bottle (WaterState *self)
{
  WaterDocument *document = draft (self);

  if (document->level.n_bottles < WATER_MAX_BOTTLES)
    water_edit_add_small_bottle (document);
  return water_state_commit (self, document);
}

static SolventChanges
resize (WaterState *self, guint first, guint count, guint capacity)
{
  WaterDocument *document;

  if (capacity < 1 || capacity > WATER_MAX_LAYERS)
    return SOLVENT_UNCHANGED;
  document = draft (self);
  for (guint i = first; i < first + count; i++)
    water_edit_set_capacity (document, i, capacity);
  return water_state_commit (self, document);
}

SolventChanges
water_state_edit_set_capacities (WaterState *self, guint capacity)
{
  return resize (self, 0, water_state_get_scene (self)->shown.n_bottles, capacity);
}

SolventChanges
water_state_edit_set_capacity (WaterState *self, guint capacity)
{
  return resize (self, water_state_get_scene (self)->editor->cursor.bottle, 1, capacity);
}

SolventChanges
water_state_edit_set_n_rows (WaterState *self, guint n_rows)
{
  WaterDocument *document = draft (self);

  document->rows = water_edit_even_rows (document->level.n_bottles, n_rows);
  return water_state_commit (self, document);
}

SolventChanges
water_state_edit_toggle_row_break (WaterState *self)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterDocument *document = draft (self);

  if (scene->editor->cursor.bottle > 0)
    water_edit_toggle_row_break (document, &scene->rows, scene->editor->cursor.bottle);
  return water_state_commit (self, document);
}

SolventChanges
water_state_edit_set_rule (WaterState *self, WaterRule rule)
{
  WaterDocument *document = draft (self);

  if (rule <= WATER_RULE_DRAIN)
    water_edit_set_rule (document, rule);
  return water_state_commit (self, document);
}

SolventChanges
water_state_edit_toggle_whole_pours (WaterState *self)
{
  WaterDocument *document = draft (self);

  water_edit_set_whole_pours (document, !document->level.whole_pours);
  return water_state_commit (self, document);
}

SolventChanges
water_state_edit_toggle_pegs (WaterState *self)
{
  WaterDocument *document = draft (self);

  document->pegs = !document->pegs;
  return water_state_commit (self, document);
}

SolventChanges
water_state_edit_flip (WaterState *self)
{
  WaterDocument *document = draft (self);

  water_edit_flip (document);
  return water_state_commit (self, document);
}

SolventChanges
water_state_edit_clear (WaterState *self)
{
  WaterDocument *document = draft (self);
  SolventChanges changes;

  water_edit_clear (document);
  changes = water_state_commit (self, document);
  return changes | water_state_set_cursor (self, (WaterSlot){ 0 });
}

SolventChanges
water_state_edit_add_colour (WaterState *self, const char *name, guint32 rgb)
{
  WaterPalette palette = water_state_get_scene (self)->document->palette;
  WaterColour colour = water_palette_add (&palette, name, rgb);
  SolventChanges changes = extend_palette (self, &palette);

  return colour == WATER_EMPTY ? changes : changes | water_state_edit_choose_colour (self, colour);
}

/* A colour that is named in the user's language keeps its English name in files. */
static const char *
untranslate (const char *name)
{
  guint count;
  const WaterNamedColour *named = water_colour_name_list (&count);

  for (guint i = 0; i < count; i++)
    if (g_str_equal (name, water_colour_name_translate (named[i].name)))
      return named[i].name;
  return name;
}

SolventChanges
water_state_edit_rename_colour (WaterState *self, const char *name, GError **error)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterDocument *document = draft (self);

  if (water_scene_has_colour (scene, scene->editor->brush))
    water_palette_set_name (&document->palette, scene->editor->brush, untranslate (name), error);
  return water_state_commit (self, document);
}

SolventChanges
water_state_edit_recolour (WaterState *self, guint32 rgb)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterDocument *document = draft (self);

  if (water_scene_has_colour (scene, scene->editor->brush))
    document->palette.swatches[scene->editor->brush].rgb = rgb;
  return water_state_commit (self, document);
}

SolventChanges
water_state_edit_remove_colour (WaterState *self)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterDocument *document = draft (self);

  if (water_scene_has_colour (scene, scene->editor->brush))
    water_edit_remove_colour (document, scene->editor->brush);
  return water_state_commit (self, document);
}

SolventChanges
water_state_edit_next_bottle (WaterState *self)
{
  return water_state_set_cursor (
      self, (WaterSlot){ (self->editor.cursor.bottle + 1) % self->scene.shown.n_bottles, 0 });
}

SolventChanges
water_state_edit_resize_bottle (WaterState *self, int layers)
{
  return water_state_edit_set_capacity (
      self, self->scene.shown.bottles[self->editor.cursor.bottle].capacity + layers);
}
