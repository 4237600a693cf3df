#include "ui/water/keys.h"

#include "core/water/edit.h"

#include <glib/gi18n.h>

const SolventShortcut water_shortcuts[] = {
  { N_ ("Edit, Follow or Play"), "<Control>1 <Control>2 <Control>3" },
  { N_ ("Enter a new level"), "<Control>n" },
  { N_ ("Deal a new level"), "<Control><Shift>n" },
  { N_ ("Copy the level"), "<Control>c" },
  { N_ ("Copy the moves"), "<Control><Shift>c" },
  { N_ ("Edit: fill a layer with the colour that has this key"), "A–Z" },
  { N_ ("Edit: a hidden layer"), "question" },
  { N_ ("Edit: go to the next bottle"), "space" },
  { N_ ("Edit: erase"), "BackSpace Delete" },
  { N_ ("Edit: make this bottle taller or shorter"), "plus minus" },
  { N_ ("Follow: next move"), "space Right" },
  { N_ ("Follow: previous move"), "Left" },
  { N_ ("Follow: first or last move"), "Home End" },
  { N_ ("Follow: play or pause"), "p" },
  { N_ ("The pour took the hidden layer along"), "equal" },
  { N_ ("Play: pick a bottle up, or pour into it"), "space Return" },
  { N_ ("Play: put the bottle down"), "Escape" },
  { N_ ("Play: hint"), "h" },
  { N_ ("Restart"), "<Control>r" },
  { NULL, NULL },
};

/* WATER_EMPTY where @key is no colour's. Case counts only where both cases are in use. */
static WaterColour
find_colour (const SolventWaterModel *model, guint key)
{
  gunichar typed = gdk_keyval_to_unicode (key);
  char keys[WATER_MAX_COLOURS + 1];
  const char *found;

  if (typed == 0 || typed > 127)
    return WATER_EMPTY;
  water_palette_get_keys (&model->document->palette, keys);
  found = memchr (keys, (int) typed, sizeof keys);
  if (found == NULL)
    found = memchr (keys, g_ascii_tolower (typed), sizeof keys);
  return found != NULL ? found - keys : WATER_EMPTY;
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

/* Up and down go through a bottle's layers while editing, and then on to the next row. */
static gboolean
move_cursor (SolventWaterModel *model, guint key)
{
  gboolean editing = model->document->mode == WATER_MODE_EDIT;
  guint count = model->shown.n_bottles;
  WaterSlot slot = model->cursor;

  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    slot.bottle = (slot.bottle + (key == GDK_KEY_Right ? 1 : count - 1)) % count;
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    slot = (WaterSlot){ key == GDK_KEY_Home ? 0 : count - 1, 0 };
  else if (key == GDK_KEY_Up && editing &&
           slot.layer + 1 < model->shown.bottles[slot.bottle].capacity)
    slot.layer++;
  else if (key == GDK_KEY_Down && editing && slot.layer > 0)
    slot.layer--;
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    {
      slot.bottle = change_row (&model->shown_rows, slot.bottle, key == GDK_KEY_Down);
      if (slot.bottle != model->cursor.bottle)
        slot.layer = key == GDK_KEY_Down ? WATER_MAX_LAYERS : 0;
    }
  else
    return FALSE;

  water_model_set_cursor (model, slot);
  return TRUE;
}

static void
resize_bottle (SolventWaterModel *model, int change)
{
  int capacity = model->shown.bottles[model->cursor.bottle].capacity + change;

  if (capacity < 1 || capacity > WATER_MAX_LAYERS)
    return;
  water_edit_set_capacity (model->document, model->cursor.bottle, capacity);
  water_model_commit (model);
}

static void
erase (SolventWaterModel *model)
{
  if (model->cursor.layer < model->shown.bottles[model->cursor.bottle].height)
    water_model_paint (model, model->cursor, WATER_EMPTY);
}

static gboolean
handle_edit (SolventWaterModel *model, guint key, gboolean on_board)
{
  WaterColour colour = key == GDK_KEY_question ? WATER_HIDDEN : find_colour (model, key);
  const WaterBottle *bottle = &model->shown.bottles[model->cursor.bottle];

  if (colour != WATER_EMPTY)
    water_model_type (model, colour);
  else if (key == GDK_KEY_space && on_board)
    water_model_set_cursor (model,
                            (WaterSlot){ (model->cursor.bottle + 1) % model->shown.n_bottles, 0 });
  else if (key == GDK_KEY_plus || key == GDK_KEY_minus)
    resize_bottle (model, key == GDK_KEY_plus ? 1 : -1);
  else if (key == GDK_KEY_BackSpace || key == GDK_KEY_Delete)
    {
      if (key == GDK_KEY_BackSpace && model->cursor.layer >= bottle->height)
        water_model_advance_cursor (model, FALSE);
      erase (model);
    }
  else
    return on_board && move_cursor (model, key);
  return TRUE;
}

static gboolean
handle_follow (SolventStepper *stepper, guint key, gboolean on_board)
{
  if (key == GDK_KEY_Right || (on_board && (key == GDK_KEY_space || key == GDK_KEY_Down)))
    solvent_stepper_step (stepper, 1);
  else if (key == GDK_KEY_Left || key == GDK_KEY_BackSpace || (on_board && key == GDK_KEY_Up))
    solvent_stepper_step (stepper, -1);
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    solvent_stepper_go_to (stepper, key == GDK_KEY_Home ? 0 : G_MAXINT);
  else if (gdk_keyval_to_lower (key) == GDK_KEY_p)
    solvent_stepper_toggle_play (stepper);
  else
    return FALSE;
  return TRUE;
}

static gboolean
handle_play (SolventWaterModel *model, guint key, gboolean on_board)
{
  gunichar typed = gdk_keyval_to_unicode (key);
  guint numbered = typed == '0' ? 9 : typed - '1';

  if (key == GDK_KEY_space && on_board)
    water_model_pick (model, model->cursor.bottle);
  else if (numbered < MIN (model->shown.n_bottles, 10) && g_unichar_isdigit (typed))
    water_model_pick (model, numbered);
  else if (key == GDK_KEY_Escape && model->held >= 0)
    water_model_pick (model, model->held);
  else if (gdk_keyval_to_lower (key) == GDK_KEY_h)
    gtk_widget_activate_action (GTK_WIDGET (model->page), "water.hint", NULL);
  else
    return on_board && move_cursor (model, key);
  return TRUE;
}

gboolean
water_keys_handle (SolventWaterModel *model, SolventStepper *stepper, guint key, gboolean on_board)
{
  if (model->document->mode == WATER_MODE_EDIT)
    return handle_edit (model, key, on_board);

  if (model->question.open && find_colour (model, key) != WATER_EMPTY)
    water_model_answer (model, find_colour (model, key));
  else if (model->question.open && key == GDK_KEY_equal)
    water_model_answer_carried (model);
  else if (model->document->mode == WATER_MODE_FOLLOW)
    return handle_follow (stepper, key, on_board);
  else
    return handle_play (model, key, on_board);
  return TRUE;
}
