#include "ui/water/actions.h"

#include "core/document/title.h"
#include "core/water/document/edit.h"
#include "core/water/page/query.h"
#include "core/water/page/state-answer.h"
#include "core/water/page/state-arrival.h"
#include "core/water/page/state-assumptions.h"
#include "core/water/page/state-bottle.h"
#include "core/water/page/state-correction.h"
#include "core/water/page/state-edit.h"
#include "core/water/page/state-obstacle.h"
#include "core/water/page/state-play.h"
#include "core/water/page/state-pointer.h"
#include "core/water/page/state-retry.h"
#include "ui/shell/page/action-slots.h"
#include "ui/shell/storage/replace.h"
#include "ui/water/common/model.h"
#include "ui/water/dialogs/check-dialog.h"
#include "ui/water/dialogs/deal-dialog.h"
#include "ui/water/dialogs/levels-dialog.h"
#include "ui/water/panels/notices.h"
#include "ui/water/panels/step-bar.h"
#include "ui/water/picture/picture-view.h"
#include "ui/water/share.h"

#include <glib/gi18n.h>

typedef WaterState ActionState;

/* These take a parameter apart, or look it up by name, before a command gets it. */

static SolventChanges
call_with_slot (GCallback command, gpointer state, GVariant *parameter)
{
  WaterSlot slot;

  g_variant_get (parameter, "(uu)", &slot.bottle, &slot.layer);
  return ((SolventChanges (*) (WaterState *, WaterSlot)) command) (state, slot);
}

static SolventChanges
action_press (gpointer state, GVariant *parameter)
{
  WaterPress press;

  g_variant_get (parameter, "(uubb)", &press.slot.bottle, &press.slot.layer, &press.secondary,
                 &press.modified);
  return water_state_pointer_press (state, press);
}

static SolventChanges
action_fit_rows (gpointer state, GVariant *parameter)
{
  gsize count;
  const guint8 *lengths = g_variant_get_fixed_array (parameter, &count, 1);
  WaterRows rows = { MIN (count, WATER_MAX_BOTTLES) };

  for (guint i = 0; i < rows.count; i++)
    rows.lengths[i] = lengths[i];
  return water_state_fit_rows (state, &rows);
}

static SolventChanges
action_paint (gpointer state, GVariant *parameter)
{
  WaterSlot slot;
  WaterColour colour;

  g_variant_get (parameter, "(uuy)", &slot.bottle, &slot.layer, &colour);
  return water_state_edit_paint (state, slot, colour, FALSE);
}

static SolventChanges
action_add_colour (gpointer state, GVariant *parameter)
{
  const char *name;
  guint32 rgb;

  g_variant_get (parameter, "(&su)", &name, &rgb);
  return water_state_edit_add_colour (state, name, rgb);
}

static SolventChanges
action_add_obstacle (gpointer state, GVariant *parameter)
{
  WaterAppearance appearance;

  if (!water_obstacle_appearance_from_string (g_variant_get_string (parameter, NULL), &appearance))
    return SOLVENT_UNCHANGED;
  return water_state_obstacle_add (state, appearance);
}

static SolventChanges
action_drag_box (gpointer state, GVariant *parameter)
{
  int x0, y0, x1, y1;

  g_variant_get (parameter, "(iiii)", &x0, &y0, &x1, &y1);
  return water_state_correction_drag (state, x0, y0, x1, y1);
}

static SolventChanges
action_answer_cover (gpointer state, GVariant *parameter)
{
  WaterAppearance appearance;

  if (!water_obstacle_appearance_from_string (g_variant_get_string (parameter, NULL), &appearance))
    return SOLVENT_UNCHANGED;
  return water_state_answer_cover (state, appearance);
}

static SolventChanges
action_answer_rule (gpointer state, GVariant *parameter)
{
  WaterRule rule;

  if (!water_level_rule_from_string (g_variant_get_string (parameter, NULL), &rule))
    return SOLVENT_UNCHANGED;
  return water_state_answer_rule (state, rule);
}

static SolventChanges
action_add_bottle_at (gpointer state, GVariant *parameter)
{
  int x, y;

  g_variant_get (parameter, "(ii)", &x, &y);
  return water_state_correction_add_bottle (state, x, y);
}

/* These need the page, and not only its state. */

static WaterModel *
model_of (GtkWidget *page)
{
  return WATER_MODEL (solvent_page_get_model (SOLVENT_PAGE (page)));
}

static void
enter_level (GtkWidget *page)
{
  const WaterScene *scene = water_state_get_scene (solvent_page_get_state (SOLVENT_PAGE (page)));

  solvent_replace_with_new (SOLVENT_PAGE (page), water_edit_new_blank (scene->document),
                            _ (SOLVENT_TITLE_TYPED));
}

static void
ask_for_deal (GtkWidget *page)
{
  WaterRecipe recipe = water_model_suggest_recipe (model_of (page));

  water_deal_dialog_present (page, &recipe);
}

static void
start_deal (GtkWidget *page, GVariant *parameter)
{
  WaterRecipe recipe = { 0 };

  g_variant_get (parameter, "(uuuuutub)", &recipe.rule, &recipe.n_colours, &recipe.capacity,
                 &recipe.n_empty, &recipe.difficulty, &recipe.seed, &recipe.appearances,
                 &recipe.hidden);
  water_model_deal (model_of (page), &recipe);
}

static WaterStepBar *
step_bar_of (GtkWidget *page)
{
  return WATER_STEP_BAR (gtk_widget_get_template_child (page, G_OBJECT_TYPE (page), "step_bar"));
}

static SolventChanges
answer_with (WaterState *state, int colour)
{
  return water_state_play_answer (state, colour);
}

static WaterPictureView *
picture_of (SolventPage *page)
{
  return WATER_PICTURE_VIEW (
      gtk_widget_get_template_child (GTK_WIDGET (page), G_OBJECT_TYPE (page), "picture"));
}

static void
zoom (SolventPage *page, int steps)
{
  water_picture_view_zoom (picture_of (page), steps);
}

static void
pan (SolventPage *page, GtkPositionType side)
{
  water_picture_view_pan (picture_of (page), side);
}

static SolventChanges
pick_here (WaterState *state)
{
  return water_state_play_pick (state, water_state_get_scene (state)->editor->cursor.bottle);
}

static SolventChanges
select_here (WaterState *state)
{
  return water_state_edit_toggle_selected (state,
                                           water_state_get_scene (state)->editor->cursor.bottle);
}

static SolventChanges
move_bottle_by (WaterState *state, int places)
{
  return water_state_bottle_move (state,
                                  water_state_get_scene (state)->editor->cursor.bottle + places);
}

#define IF(query) ENABLED (water_query_##query)
#define ON_BOARD .scope = SOLVENT_KEYS_ON_BOARD
#define FIRST .scope = SOLVENT_KEYS_FIRST
#define AT_SLOT(command) COMMAND_VIA (call_with_slot, "(uu)", WaterSlot, command)
#define PAN(side) RUN_WITH (pan, GTK_POS_##side), IF (shows_picture)
#define MOVE(way)                                                                                  \
  COMMAND_WITH (water_state_edit_move_cursor, WATER_STATE_EDIT_##way), IF (has_cursor)

/* A button under the board hides while its action is disabled, so those actions hand the keyboard
 * back to the board. Where two actions share a key, only one is enabled at a time. */
const SolventAction water_actions[] = {
  { "water.edit", "<Control>1", N_ ("Edit, Follow or Play"),
    COMMAND_WITH (water_state_set_mode, WATER_MODE_EDIT), CHECKED (water_query_is_editing),
    .to_board = TRUE },
  { "water.follow", "<Control>2", NULL, COMMAND_WITH (water_state_set_mode, WATER_MODE_FOLLOW),
    IF (is_valid), CHECKED (water_query_is_following), .to_board = TRUE },
  { "water.play", "<Control>3", NULL, COMMAND_WITH (water_state_set_mode, WATER_MODE_PLAY),
    IF (is_valid), CHECKED (water_query_is_playing), .to_board = TRUE },
  { "water.enter", "<Control>n", N_ ("Enter a new level"), RUN (enter_level) },
  { "water.deal", "<Control><Shift>n", N_ ("Deal a new level"), RUN (ask_for_deal) },
  { "water.start-deal", .run = start_deal, .parameter_type = "(uuuuutub)" },
  { "water.next-level", "<Control>l", N_ ("Play the next level"),
    RUN_ON (model_of, water_model_deal_next), .to_board = TRUE },
  { "water.go-on", "Return|KP_Enter", N_ ("Play: the next level, after a win"),
    RUN_ON (model_of, water_model_deal_next), IF (has_won), ON_BOARD },
  { "water.levels", "<Control><Shift>l", N_ ("List the levels"),
    RUN (water_levels_dialog_present) },
  { "water.overrule", RUN_ON (model_of, water_model_overrule),
    ENABLED (water_state_arrival_can_overrule), .to_board = TRUE },
  { "water.answer-same-level", COMMAND (water_state_arrival_answer_same),
    ENABLED (water_state_arrival_is_asking), .to_board = TRUE },
  { "water.answer-other-level", RUN_ON (model_of, water_model_answer_other),
    ENABLED (water_state_arrival_is_asking), .to_board = TRUE },
  { "water.toggle-pegs", COMMAND (water_state_edit_toggle_pegs), CHECKED (water_query_has_pegs),
    .to_board = TRUE },
  { "water.copy-level", "<Control>c", N_ ("Copy the level"), RUN (water_share_copy_level),
    .to_board = TRUE },
  { "water.copy-moves", "<Control><Shift>c", N_ ("Copy the moves"), RUN (water_share_copy_moves),
    IF (has_moves), .to_board = TRUE },
  { "water.check", "<Control>k", N_ ("Check my moves"), RUN (water_check_dialog_present),
    IF (is_valid) },
  { "water.choose-level", .run = water_notices_choose_level, .parameter_type = "u" },
  { "water.overrule-note", COMMAND (water_state_assumptions_overrule), .to_board = TRUE },
  { "water.dismiss-note", COMMAND (water_state_assumptions_dismiss), .to_board = TRUE },
  { "water.export-json", RUN (water_share_json), .to_board = TRUE },
  { "water.toggle-picture", COMMAND (water_state_toggle_picture),
    CHECKED (water_query_wants_picture), .to_board = TRUE },

  /* The board. */
  { "water.fit-rows", .command = action_fit_rows, .parameter_type = "ay" },
  { "water.point", AT_SLOT (water_state_set_cursor) },
  { "water.pointer-press", .command = action_press, .parameter_type = "(uubb)" },
  { "water.pointer-drag", AT_SLOT (water_state_pointer_drag) },
  { "water.pointer-release", AT_SLOT (water_state_pointer_release) },
  { "water.press", COMMAND (water_state_edit_press) },
  { "water.cursor-left", "Left", N_ ("Edit and Play: move the cursor"), MOVE (LEFT), ON_BOARD },
  { "water.cursor-right", "Right", MOVE (RIGHT), ON_BOARD },
  { "water.cursor-up", "Up", MOVE (UP), ON_BOARD },
  { "water.cursor-down", "Down", MOVE (DOWN), ON_BOARD },
  { "water.cursor-first", "Home", N_ ("Edit and Play: first or last bottle"), MOVE (FIRST),
    ON_BOARD },
  { "water.cursor-last", "End", MOVE (LAST), ON_BOARD },

  /* Edit. */
  { NULL, "A–Z", N_ ("Edit: fill a layer with the colour that has this key") },
  { NULL, "question", N_ ("Edit: a hidden layer") },
  { "water.type-key", COMMAND (water_state_edit_type_key) },
  { "water.correct-by-key", COMMAND (water_state_edit_correct_by_key) },
  { "water.paint", .command = action_paint, .parameter_type = "(uuy)" },
  { "water.next-bottle", "space", N_ ("Edit: go to the next bottle"),
    COMMAND (water_state_edit_next_bottle), IF (is_editing), ON_BOARD },
  { "water.erase", COMMAND_BOOLEAN (water_state_edit_erase), IF (is_editing) },
  { "water.erase(true)", "BackSpace", N_ ("Edit: erase"), FIRST },
  { "water.erase(false)", "Delete", FIRST },
  { "water.resize-bottle", COMMAND (water_state_edit_resize_bottle), IF (is_editing) },
  { "water.resize-bottle(1)", "plus|KP_Add", N_ ("Edit: make this bottle taller or shorter"),
    FIRST },
  { "water.resize-bottle(-1)", "minus|KP_Subtract", FIRST },
  { "water.set-bottles", COMMAND (water_state_edit_set_n_bottles) },
  { "water.set-layers", COMMAND (water_state_edit_set_capacities) },
  { "water.set-bottle-layers", COMMAND (water_state_edit_set_capacity) },
  { "water.set-rows", COMMAND (water_state_edit_set_n_rows) },
  { "water.set-rule", COMMAND (water_state_edit_set_rule) },
  { "water.toggle-whole-pours", COMMAND (water_state_edit_toggle_whole_pours),
    CHECKED (water_query_has_whole_pours) },
  { "water.toggle-row-break", COMMAND (water_state_edit_toggle_row_break) },
  { "water.flip", COMMAND (water_state_edit_flip), .to_board = TRUE },
  { "water.clear", COMMAND (water_state_edit_clear), IF (can_clear), .to_board = TRUE },
  { "water.choose-colour", COMMAND (water_state_edit_choose_colour), .to_board = TRUE },
  { "water.add-colour", .command = action_add_colour, .parameter_type = "(su)", .to_board = TRUE },
  { "water.rename-colour", COMMAND (water_state_edit_rename_colour), .to_board = TRUE },
  { "water.recolour", COMMAND (water_state_edit_recolour) },
  { "water.remove-colour", COMMAND (water_state_edit_remove_colour), .to_board = TRUE },

  /* Whole bottles. */
  { "water.ask-bottle", "Menu|<Shift>F10", N_ ("Edit: this bottle’s obstacles and size"),
    COMMAND (water_state_edit_ask_bottle), IF (is_editing), ON_BOARD },
  { "water.insert-bottle", COMMAND_BOOLEAN (water_state_bottle_insert), IF (can_correct) },
  { "water.insert-bottle(false)", "Insert", N_ ("Edit: insert a bottle before or after"),
    ON_BOARD },
  { "water.insert-bottle(true)", "<Control>Insert", ON_BOARD },
  { "water.remove-bottle", "<Control>Delete", N_ ("Edit: delete this bottle"),
    COMMAND (water_state_bottle_remove), IF (can_correct), ON_BOARD },
  { "water.move-bottle", COMMAND (move_bottle_by), IF (can_correct) },
  { "water.move-bottle(-1)", "<Control>Left", N_ ("Edit: move this bottle"), ON_BOARD },
  { "water.move-bottle(1)", "<Control>Right", ON_BOARD },
  { "water.cover-bottle", COMMAND (water_state_bottle_cover) },
  { "water.take-colour", COMMAND (water_state_bottle_take_colour) },

  /* Getting a level out of a picture. */
  { "water.read-again", COMMAND_WITH (water_state_correction_set_tool, WATER_TOOL_BOX),
    IF (can_read_again), .to_board = TRUE },
  { "water.point-out-bottle", COMMAND_WITH (water_state_correction_set_tool, WATER_TOOL_ADD),
    .to_board = TRUE },
  { "water.drop-tool", "Escape", N_ ("Stop marking the picture"),
    COMMAND_WITH (water_state_correction_set_tool, WATER_TOOL_NONE), IF (can_finish_tool), FIRST,
    .to_board = TRUE },
  { "water.drag-box", .command = action_drag_box, .parameter_type = "(iiii)" },
  { "water.add-bottle-at", .command = action_add_bottle_at, .parameter_type = "(ii)" },
  { "water.turn-picture", COMMAND (water_state_correction_turn), .to_board = TRUE },
  { "water.ask-wrong-layer", COMMAND (water_state_correction_ask_layer) },
  { "water.type-in", COMMAND (water_state_correction_type_in), .to_board = TRUE },
  { "water.toggle-dots", COMMAND (water_state_correction_toggle_dots),
    CHECKED (water_query_wants_dots) },
  { "water.zoom-in", "<Control>plus|<Control>equal|<Control>KP_Add",
    N_ ("Picture: zoom in, out or to fit"), RUN_WITH (zoom, 1), IF (shows_picture) },
  { "water.zoom-out", "<Control>minus|<Control>KP_Subtract", RUN_WITH (zoom, -1),
    IF (shows_picture) },
  { "water.zoom-to-fit", "<Control>0", RUN_WITH (zoom, 0), IF (shows_picture) },
  { "water.pan-left", "<Alt>Left", N_ ("Picture: look around"), PAN (LEFT) },
  { "water.pan-right", "<Alt>Right", PAN (RIGHT) },
  { "water.pan-up", "<Alt>Up", PAN (TOP) },
  { "water.pan-down", "<Alt>Down", PAN (BOTTOM) },

  /* Open questions. */
  { "water.confirm", "<Control>Return", N_ ("Confirm what was read from the picture"),
    COMMAND (water_state_answer_confirm), IF (can_confirm), .to_board = TRUE },
  { "water.answer-order", COMMAND_BOOLEAN (water_state_answer_order), .to_board = TRUE },
  { "water.use-liquid", COMMAND_WITH (water_state_edit_set_rule, WATER_RULE_WATER),
    CHECKED (water_query_has_liquid) },
  { "water.use-balls", COMMAND_WITH (water_state_edit_set_rule, WATER_RULE_BALL),
    CHECKED (water_query_has_balls) },
  { "water.use-drain", COMMAND_WITH (water_state_edit_set_rule, WATER_RULE_DRAIN),
    CHECKED (water_query_drains) },
  { "water.answer-cover", .command = action_answer_cover, .parameter_type = "s", .to_board = TRUE },
  { "water.answer-no-cover", COMMAND (water_state_answer_no_cover), .to_board = TRUE },
  { "water.drop-cover", COMMAND (water_state_answer_no_bottle), .to_board = TRUE },
  { "water.answer-rule", .command = action_answer_rule, .parameter_type = "s", .to_board = TRUE },

  /* Obstacles. */
  { "water.select", COMMAND (water_state_edit_toggle_selected), IF (is_editing) },
  { "water.select-here", "<Control>space", N_ ("Edit: select bottles for an obstacle"),
    COMMAND (select_here), IF (is_editing), ON_BOARD },
  { "water.select-left", "<Shift>Left",
    COMMAND_WITH (water_state_edit_extend_selection, WATER_STATE_EDIT_LEFT), IF (is_editing),
    ON_BOARD },
  { "water.select-right", "<Shift>Right",
    COMMAND_WITH (water_state_edit_extend_selection, WATER_STATE_EDIT_RIGHT), IF (is_editing),
    ON_BOARD },
  { "water.add-obstacle", .command = action_add_obstacle, IF (is_editing), .parameter_type = "s",
    .to_board = TRUE },
  { "water.add-obstacle::curtain", "<Alt>c", N_ ("Edit: add a curtain") },
  { "water.add-obstacle::fixed", "<Alt>x", N_ ("Edit: fix the bottle") },
  { "water.add-obstacle::wrapped", "<Alt>w", N_ ("Edit: wrap the bottle") },
  { "water.add-obstacle::box", "<Alt>k", N_ ("Edit: add a key and box") },
  { "water.add-obstacle::bag", "<Alt>b", N_ ("Edit: add a numbered bag") },
  { "water.add-obstacle::ice", "<Alt>i", N_ ("Edit: add ice") },
  { "water.add-obstacle::tag", "<Alt>t", N_ ("Edit: add a colour tag") },
  { "water.change-obstacle", COMMAND (water_state_obstacle_change), .to_board = TRUE },
  { "water.remove-obstacle", COMMAND (water_state_obstacle_remove), .to_board = TRUE },
  { "water.aim-obstacle", AT_SLOT (water_state_obstacle_point) },
  { "water.count-obstacle", COMMAND (water_state_obstacle_set_number), IF (is_counting),
    .to_board = TRUE },
  { NULL, "1–9", N_ ("Edit: the number on a bag") },
  { "water.count-obstacle(uint32 1)", "1|KP_1", FIRST, .unlisted = TRUE },
  { "water.count-obstacle(uint32 2)", "2|KP_2", FIRST, .unlisted = TRUE },
  { "water.count-obstacle(uint32 3)", "3|KP_3", FIRST, .unlisted = TRUE },
  { "water.count-obstacle(uint32 4)", "4|KP_4", FIRST, .unlisted = TRUE },
  { "water.count-obstacle(uint32 5)", "5|KP_5", FIRST, .unlisted = TRUE },
  { "water.count-obstacle(uint32 6)", "6|KP_6", FIRST, .unlisted = TRUE },
  { "water.count-obstacle(uint32 7)", "7|KP_7", FIRST, .unlisted = TRUE },
  { "water.count-obstacle(uint32 8)", "8|KP_8", FIRST, .unlisted = TRUE },
  { "water.count-obstacle(uint32 9)", "9|KP_9", FIRST, .unlisted = TRUE },

  /* Follow. */
  { "water.step-by", COMMAND (water_state_play_step_by), IF (is_following), .to_board = TRUE },
  { "water.step-by(1)", "space", N_ ("Follow: next move") },
  { "water.step-by(1)", "Right", FIRST },
  { "water.step-by(1)", "Down", ON_BOARD },
  { "water.step-by(-1)", "Left|BackSpace", N_ ("Follow: previous move"), FIRST },
  { "water.step-by(-1)", "Up", ON_BOARD },
  { "water.step", COMMAND (water_state_play_set_step), IF (is_following) },
  { "water.step(uint32 0)", "Home", N_ ("Follow: first or last move"), FIRST },
  { "water.step(uint32 0xffffffff)", "End", FIRST },
  { "water.autoplay", "p", N_ ("Follow: play or pause"),
    RUN_ON (step_bar_of, water_step_bar_toggle_play), IF (is_following), FIRST },
  { "water.toggle-moves", "F9", N_ ("Follow: show or hide the list of moves"),
    RUN_ON (step_bar_of, water_step_bar_toggle_list), IF (is_following), .to_board = TRUE },
  { NULL, "<Shift>Left|<Shift>Right", N_ ("Follow: go from bottle to bottle") },
  { "water.answer-hidden", COMMAND_WITH (answer_with, WATER_HIDDEN), IF (may_stay_hidden),
    .to_board = TRUE },
  { "water.answer-air", COMMAND_WITH (answer_with, WATER_EMPTY), IF (may_be_air),
    .to_board = TRUE },
  { "water.carried", "equal", N_ ("The pour took the hidden layer along"),
    COMMAND (water_state_play_answer_carried), IF (can_carry), FIRST, .to_board = TRUE },
  { "water.answer-empty", COMMAND (water_state_play_answer_empty), IF (may_be_empty),
    .to_board = TRUE },
  { "water.set-undos", COMMAND (water_state_retry_set_undos) },
  { "water.same-deal", COMMAND (water_state_retry_confirm), ENABLED (water_state_retry_is_checking),
    .to_board = TRUE },
  { "water.other-deal", COMMAND (water_state_retry_deny), ENABLED (water_state_retry_is_checking),
    .to_board = TRUE },
  { "water.solve-again", COMMAND (water_state_search_again), IF (can_solve_again),
    .to_board = TRUE },
  { "water.add-bottles", COMMAND (water_state_edit_add_bottles), IF (can_add_bottles),
    .to_board = TRUE },
  { "water.add-small-bottle", COMMAND (water_state_edit_add_small_bottle),
    IF (can_add_small_bottle), .to_board = TRUE },

  /* Play, and a different pour in Follow. */
  { "water.pick-here", "space", N_ ("Play: pick a bottle up, or pour into it"), COMMAND (pick_here),
    IF (is_playing), ON_BOARD },
  { NULL, "Return" },
  { "water.pick", COMMAND (water_state_play_pick), IF (can_pour) },
  { "water.pick(uint32 0)", "1|KP_1", N_ ("Follow and Play: bottles 1 to 5"), FIRST },
  { "water.pick(uint32 1)", "2|KP_2", FIRST },
  { "water.pick(uint32 2)", "3|KP_3", FIRST },
  { "water.pick(uint32 3)", "4|KP_4", FIRST },
  { "water.pick(uint32 4)", "5|KP_5", FIRST },
  { "water.pick(uint32 5)", "6|KP_6", N_ ("Follow and Play: bottles 6 to 10"), FIRST },
  { "water.pick(uint32 6)", "7|KP_7", FIRST },
  { "water.pick(uint32 7)", "8|KP_8", FIRST },
  { "water.pick(uint32 8)", "9|KP_9", FIRST },
  { "water.pick(uint32 9)", "0|KP_0", FIRST },
  { "water.put-down", "Escape", N_ ("Put down a bottle, a colour, a hint or a selection"),
    COMMAND (water_state_put_down), IF (is_holding), FIRST, .to_board = TRUE },
  { "water.hint", "h", N_ ("Play: hint"), COMMAND (water_state_play_hint), IF (can_hint), FIRST,
    .to_board = TRUE },
  { "water.restart", "<Control>r", N_ ("Restart"), COMMAND (water_state_play_restart),
    IF (can_restart), .to_board = TRUE },
  { "water.go-back", COMMAND (water_state_play_go_back), IF (can_go_back), .to_board = TRUE },
  { NULL },
};
