/* The editor's commands, built on those of state.h and with the same promises. A number out of
 * range changes nothing. */
#pragma once

#include "core/water/page/state.h"

typedef enum
{
  WATER_STATE_EDIT_LEFT,
  WATER_STATE_EDIT_RIGHT,
  WATER_STATE_EDIT_UP,
  WATER_STATE_EDIT_DOWN,
  WATER_STATE_EDIT_FIRST,
  WATER_STATE_EDIT_LAST,
} WaterStateEditWay;

/* Up and down go through a bottle's layers while editing, and then on to the next row. */
SolventChanges water_state_edit_move_cursor (WaterState *self, WaterStateEditWay way);
SolventChanges water_state_edit_next_bottle (WaterState *self);
/* Moves the cursor, and selects the bottles that it leaves and reaches. */
SolventChanges water_state_edit_extend_selection (WaterState *self, WaterStateEditWay way);
SolventChanges water_state_edit_toggle_selected (WaterState *self, guint bottle);
/* Gives a layer of the start its @colour, and the cursor. Whatever is painted @further belongs to
 * the same edit, as a stroke does. */
SolventChanges
water_state_edit_paint (WaterState *self, WaterSlot slot, WaterColour colour, gboolean further);
/* Gives @colour to the obstacle or the question that asks for one, and otherwise to the brush,
 * which is then in hand. The colour that is in hand already is put down. */
SolventChanges water_state_edit_choose_colour (WaterState *self, WaterColour colour);
/* These open the choices for the layer at the cursor, and for its bottle or the selected ones. */
SolventChanges water_state_edit_ask_layer (WaterState *self);
SolventChanges water_state_edit_ask_bottle (WaterState *self);
/* Paints at the cursor and moves it on or, where there is a question, answers that. */
SolventChanges water_state_edit_type (WaterState *self, WaterColour colour);
/* Types the colour whose key is @typed, or paints it at the cursor, which stays unless that layer
 * was empty. A standard colour joins the palette as it is needed. A key that gives no colour here
 * sets @error. */
SolventChanges water_state_edit_type_key (WaterState *self, gunichar typed, GError **error);
SolventChanges water_state_edit_correct_by_key (WaterState *self, gunichar typed, GError **error);
/* Types the brush's colour into @bottle, points an obstacle at it or, in Play, picks it. */
SolventChanges water_state_edit_press (WaterState *self, guint bottle);
/* Erases the layer at the cursor. Where that is empty, @backward goes for the one before. */
SolventChanges water_state_edit_erase (WaterState *self, gboolean backward);
/* Carries a stroke of the brush on from the cursor to @slot. */
SolventChanges water_state_edit_stroke_to (WaterState *self, WaterSlot slot);

SolventChanges water_state_edit_set_n_bottles (WaterState *self, guint n_bottles);
/* As many as the advice says would do, or else one. */
SolventChanges water_state_edit_add_bottles (WaterState *self);
SolventChanges water_state_edit_add_small_bottle (WaterState *self);
/* Of every bottle, and of the one at the cursor. */
SolventChanges water_state_edit_set_capacities (WaterState *self, guint capacity);
SolventChanges water_state_edit_set_capacity (WaterState *self, guint capacity);
SolventChanges water_state_edit_resize_bottle (WaterState *self, int layers);
/* 0 for whatever fits. */
SolventChanges water_state_edit_set_n_rows (WaterState *self, guint n_rows);
SolventChanges water_state_edit_toggle_row_break (WaterState *self);
SolventChanges water_state_edit_set_rule (WaterState *self, WaterRule rule);
SolventChanges water_state_edit_toggle_whole_pours (WaterState *self);
SolventChanges water_state_edit_toggle_pegs (WaterState *self);
SolventChanges water_state_edit_flip (WaterState *self);
SolventChanges water_state_edit_clear (WaterState *self);

/* Adds a colour, and chooses it. */
SolventChanges water_state_edit_add_colour (WaterState *self, const char *name, guint32 rgb);
/* These act on the brush's colour. A name that is taken or reserved sets @error. */
SolventChanges water_state_edit_rename_colour (WaterState *self, const char *name, GError **error);
SolventChanges water_state_edit_recolour (WaterState *self, guint32 rgb);
SolventChanges water_state_edit_remove_colour (WaterState *self);
