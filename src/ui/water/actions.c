#include "ui/water/actions.h"

#include "core/water/document/edit.h"
#include "core/water/document/play.h"
#include "core/water/page/state-edit.h"
#include "ui/shell/storage/replace.h"
#include "ui/water/arrival.h"
#include "ui/water/commands.h"
#include "ui/water/common/model.h"
#include "ui/water/correction-commands.h"
#include "ui/water/dialogs/check-dialog.h"
#include "ui/water/dialogs/deal-dialog.h"
#include "ui/water/panels/notices.h"
#include "ui/water/share.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/stepper.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

static WaterModel *
model_of (GtkWidget *page)
{
  return WATER_MODEL (solvent_page_get_model (SOLVENT_PAGE (page)));
}

static void
enter_level (GtkWidget *page, GVariant *parameter)
{
  const WaterScene *scene = water_state_get_scene (water_model_get_state (model_of (page)));

  solvent_replace_with_new (SOLVENT_PAGE (page), water_edit_new_blank (scene->document),
                            _ ("New Level"));
}

static void
ask_for_deal (GtkWidget *page, GVariant *parameter)
{
  WaterRecipe recipe = water_model_suggest_recipe (model_of (page));

  water_deal_dialog_present (page, &recipe);
}

static WaterRecipe
read_recipe (GVariant *plain)
{
  WaterRecipe recipe = { 0 };

  g_variant_get (plain, "(uuuuut)", &recipe.rule, &recipe.n_colours, &recipe.capacity,
                 &recipe.n_empty, &recipe.difficulty, &recipe.seed);
  return recipe;
}

static void
start_deal (GtkWidget *page, GVariant *parameter)
{
  WaterRecipe recipe = read_recipe (parameter);

  water_model_deal (model_of (page), &recipe);
}

/* With obstacles, and hidden layers or none. */
static void
start_deal_with (GtkWidget *page, GVariant *parameter)
{
  g_autoptr (GVariant) plain = g_variant_get_child_value (parameter, 0);
  WaterRecipe recipe = read_recipe (plain);

  g_variant_get (parameter, "(*ub)", NULL, &recipe.appearances, &recipe.hidden);
  water_model_deal (model_of (page), &recipe);
}

static void
next_level (GtkWidget *page, GVariant *parameter)
{
  water_model_deal_next (model_of (page));
}

static void
give_key (GtkWidget *page,
          SolventChanges (*command) (WaterState *, gunichar, GError **),
          GVariant *typed)
{
  SolventModel *model = SOLVENT_MODEL (model_of (page));
  g_autoptr (GError) error = NULL;

  solvent_model_announce (
      model, command (solvent_model_get_state (model), g_variant_get_uint32 (typed), &error));
  if (error == NULL)
    return;
  /* The bell is for someone whose eyes are on the game. */
  gtk_widget_error_bell (page);
  solvent_toaster_show (page, error->message);
}

static void
type_key (GtkWidget *page, GVariant *parameter)
{
  give_key (page, water_state_edit_type_key, parameter);
}

static void
correct_by_key (GtkWidget *page, GVariant *parameter)
{
  give_key (page, water_state_edit_correct_by_key, parameter);
}

static void
rename_colour (GtkWidget *page, GVariant *parameter)
{
  SolventModel *model = SOLVENT_MODEL (model_of (page));
  g_autoptr (GError) error = NULL;

  solvent_model_announce (
      model, water_state_edit_rename_colour (solvent_model_get_state (model),
                                             g_variant_get_string (parameter, NULL), &error));
  if (error != NULL)
    solvent_toaster_show (page, error->message);
  else
    solvent_page_focus (SOLVENT_PAGE (page));
}

static void
toggle_autoplay (GtkWidget *page, GVariant *parameter)
{
  solvent_stepper_toggle_play (
      SOLVENT_STEPPER (gtk_widget_get_template_child (page, G_OBJECT_TYPE (page), "stepper")));
}

static void
toggle_setting (const char *key)
{
  GSettings *settings = solvent_settings_get ();

  g_settings_set_boolean (settings, key, !g_settings_get_boolean (settings, key));
}

static void
toggle_symbols (GtkWidget *page, GVariant *parameter)
{
  toggle_setting ("water-symbols");
}

static void
toggle_warnings (GtkWidget *page, GVariant *parameter)
{
  toggle_setting ("water-warn-unwinnable");
}

static gboolean
is_editing (gconstpointer state)
{
  return water_state_get_scene (state)->document->mode == WATER_MODE_EDIT;
}

static gboolean
is_following (gconstpointer state)
{
  return water_state_get_scene (state)->document->mode == WATER_MODE_FOLLOW;
}

static gboolean
is_playing (gconstpointer state)
{
  return water_state_get_scene (state)->document->mode == WATER_MODE_PLAY;
}

static gboolean
has_cursor (gconstpointer state)
{
  return !is_following (state);
}

static gboolean
is_valid (gconstpointer state)
{
  return water_scene_is_ready (water_state_get_scene (state));
}

static gboolean
has_moves (gconstpointer state)
{
  const WaterScene *scene = water_state_get_scene (state);

  return scene->moves != NULL && scene->moves->n_moves > 0;
}

static gboolean
has_stepped (gconstpointer state)
{
  return water_state_get_scene (state)->step > 0;
}

static gboolean
is_holding (gconstpointer state)
{
  return water_scene_has_in_hand (water_state_get_scene (state));
}

static gboolean
can_pour (gconstpointer state)
{
  return !is_editing (state);
}

static gboolean
is_counting (gconstpointer state)
{
  return water_scene_get_wanted (water_state_get_scene (state)) == WATER_UNTIL_COLOURS;
}

static gboolean
can_clear (gconstpointer state)
{
  return is_editing (state) && water_state_get_scene (state)->counts.total > 0;
}

static gboolean
can_confirm (gconstpointer state)
{
  const WaterScene *scene = water_state_get_scene (state);

  return scene->counts.valid && water_scene_shows_start (scene) &&
         (scene->document->picture.misread || water_document_count_doubtful (scene->document) > 0);
}

static gboolean
can_restart (gconstpointer state)
{
  return !is_editing (state) && !water_play_is_at_start (water_state_get_scene (state)->document);
}

static gboolean
can_go_back (gconstpointer state)
{
  return water_scene_can_go_back (water_state_get_scene (state));
}

static gboolean
can_overrule (gconstpointer state)
{
  const WaterScene *scene = water_state_get_scene (state);

  return scene->arrival == WATER_SCENE_ARRIVAL_LATER ||
         (scene->arrival == WATER_SCENE_ARRIVAL_OTHER && water_scene_shows_start (scene) &&
          is_valid (state));
}

static gboolean
can_add_bottles (gconstpointer state)
{
  const WaterScene *scene = water_state_get_scene (state);
  WaterStatus status = scene->advice->extra.status;

  return scene->lost && scene->shown.n_bottles < WATER_MAX_BOTTLES &&
         (status == WATER_STATUS_SOLVED ||
          (status == WATER_STATUS_LIMIT && scene->advice->due == WATER_ADVICE_SEARCH_NONE));
}

static gboolean
can_add_small_bottle (gconstpointer state)
{
  return can_add_bottles (state) && water_state_get_scene (state)->advice->extra.small;
}

static gboolean
may_be_empty (gconstpointer state)
{
  return water_state_get_scene (state)->question.may_be_empty;
}

static gboolean
can_hint (gconstpointer state)
{
  const WaterScene *scene = water_state_get_scene (state);

  return is_playing (state) && !scene->lost && !scene->question.open &&
         !water_state_is_finished (state);
}

static gboolean
can_solve_again (gconstpointer state)
{
  return !is_playing (state) && water_state_get_scene (state)->advice->cancelled;
}

static gboolean
can_carry (gconstpointer state)
{
  return water_state_get_scene (state)->question.carriable != WATER_EMPTY;
}

static GVariant *
edit_value (gconstpointer state)
{
  return g_variant_new_boolean (is_editing (state));
}

static GVariant *
follow_value (gconstpointer state)
{
  return g_variant_new_boolean (is_following (state));
}

static GVariant *
play_value (gconstpointer state)
{
  return g_variant_new_boolean (is_playing (state));
}

static GVariant *
picture_value (gconstpointer state)
{
  return g_variant_new_boolean (water_state_get_scene (state)->wants_picture);
}

static GVariant *
whole_pours_value (gconstpointer state)
{
  return g_variant_new_boolean (water_state_get_scene (state)->document->level.whole_pours);
}

static GVariant *
pegs_value (gconstpointer state)
{
  return g_variant_new_boolean (water_state_get_scene (state)->document->pegs);
}

static GVariant *
symbols_value (gconstpointer state)
{
  return g_variant_new_boolean (water_state_get_scene (state)->wants_symbols);
}

static GVariant *
warnings_value (gconstpointer state)
{
  return g_variant_new_boolean (water_state_get_scene (state)->wants_warnings);
}

/* A button under the board hides while its action is disabled, so those actions hand the keyboard
 * back to the board. Where two actions share a key, only one is enabled at a time. */
const SolventAction water_actions[] = {
  { "water.edit", "<Control>1", N_ ("Edit, Follow or Play"), water_commands_edit,
    .value = edit_value, .to_board = TRUE },
  { "water.follow", "<Control>2", NULL, water_commands_follow, .enabled = is_valid,
    .value = follow_value, .to_board = TRUE },
  { "water.play", "<Control>3", NULL, water_commands_play, .enabled = is_valid, .value = play_value,
    .to_board = TRUE },
  { "water.enter", "<Control>n", N_ ("Enter a new level"), .run = enter_level },
  { "water.deal", "<Control><Shift>n", N_ ("Deal a new level"), .run = ask_for_deal },
  { "water.start-deal", .run = start_deal, .parameter_type = "(uuuuut)" },
  { "water.start-deal-with", .run = start_deal_with, .parameter_type = "((uuuuut)ub)" },
  { "water.next-level", "<Control>l", N_ ("Play the next level"), .run = next_level,
    .to_board = TRUE },
  { "water.overrule", .run = water_arrival_overrule, .enabled = can_overrule, .to_board = TRUE },
  { "water.toggle-pegs", .command = water_commands_toggle_pegs, .value = pegs_value,
    .to_board = TRUE },
  { "water.copy-level", "<Control>c", N_ ("Copy the level"), .run = water_share_copy_level,
    .to_board = TRUE },
  { "water.copy-moves", "<Control><Shift>c", N_ ("Copy the moves"), .run = water_share_copy_moves,
    .enabled = has_moves, .to_board = TRUE },
  { "water.check", "<Control>k", N_ ("Check my moves"), .run = water_check_dialog_present,
    .enabled = is_valid },
  { "water.choose-level", .run = water_notices_choose_level, .parameter_type = "u" },
  { "water.overrule-note", .command = water_commands_overrule_note, .parameter_type = "u",
    .to_board = TRUE },
  { "water.dismiss-note", .command = water_commands_dismiss_note, .parameter_type = "u",
    .to_board = TRUE },
  { "water.export-json", .run = water_share_json, .to_board = TRUE },
  { "water.toggle-picture", .command = water_commands_toggle_picture, .value = picture_value,
    .to_board = TRUE },
  { "settings.water-symbols", .run = toggle_symbols, .value = symbols_value },
  { "settings.water-warn-unwinnable", .run = toggle_warnings, .value = warnings_value },

  /* The board. */
  { "water.fit-rows", .command = water_commands_fit_rows, .parameter_type = "ay" },
  { "water.point", .command = water_commands_point, .parameter_type = "(uu)" },
  { "water.press", .command = water_commands_press, .parameter_type = "u" },
  { "water.move-cursor", .command = water_commands_move_cursor, .enabled = has_cursor,
    .parameter_type = "s" },
  { "water.move-cursor::left", "Left", N_ ("Edit and Play: move the cursor"),
    .scope = SOLVENT_KEYS_ON_BOARD },
  { "water.move-cursor::right", "Right", .scope = SOLVENT_KEYS_ON_BOARD },
  { "water.move-cursor::up", "Up", .scope = SOLVENT_KEYS_ON_BOARD },
  { "water.move-cursor::down", "Down", .scope = SOLVENT_KEYS_ON_BOARD },
  { "water.move-cursor::first", "Home", N_ ("Edit and Play: first or last bottle"),
    .scope = SOLVENT_KEYS_ON_BOARD },
  { "water.move-cursor::last", "End", .scope = SOLVENT_KEYS_ON_BOARD },

  /* Edit. */
  { NULL, "A–Z", N_ ("Edit: fill a layer with the colour that has this key") },
  { NULL, "question", N_ ("Edit: a hidden layer") },
  { "water.type-key", .run = type_key, .parameter_type = "u" },
  { "water.correct-by-key", .run = correct_by_key, .parameter_type = "u" },
  { "water.paint", .command = water_commands_paint, .parameter_type = "(uuy)" },
  { "water.stroke", .command = water_commands_stroke, .enabled = is_editing,
    .parameter_type = "(uu)" },
  { "water.next-bottle", "space", N_ ("Edit: go to the next bottle"), water_commands_next_bottle,
    .enabled = is_editing, .scope = SOLVENT_KEYS_ON_BOARD },
  { "water.erase", .command = water_commands_erase, .enabled = is_editing, .parameter_type = "b" },
  { "water.erase(true)", "BackSpace", N_ ("Edit: erase"), .scope = SOLVENT_KEYS_FIRST },
  { "water.erase(false)", "Delete", .scope = SOLVENT_KEYS_FIRST },
  { "water.resize-bottle", .command = water_commands_resize_bottle, .enabled = is_editing,
    .parameter_type = "i" },
  { "water.resize-bottle(1)", "plus|KP_Add", N_ ("Edit: make this bottle taller or shorter"),
    .scope = SOLVENT_KEYS_FIRST },
  { "water.resize-bottle(-1)", "minus|KP_Subtract", .scope = SOLVENT_KEYS_FIRST },
  { "water.set-bottles", .command = water_commands_set_bottles, .parameter_type = "u" },
  { "water.set-layers", .command = water_commands_set_layers, .parameter_type = "u" },
  { "water.set-bottle-layers", .command = water_commands_set_bottle_layers, .parameter_type = "u" },
  { "water.set-rows", .command = water_commands_set_rows, .parameter_type = "u" },
  { "water.set-rule", .command = water_commands_set_rule, .parameter_type = "u" },
  { "water.toggle-whole-pours", .command = water_commands_toggle_whole_pours,
    .value = whole_pours_value },
  { "water.toggle-row-break", .command = water_commands_toggle_row_break },
  { "water.flip", .command = water_commands_flip, .to_board = TRUE },
  { "water.clear", .command = water_commands_clear, .enabled = can_clear, .to_board = TRUE },
  { "water.confirm", .command = water_commands_confirm, .enabled = can_confirm, .to_board = TRUE },
  { "water.choose-colour", .command = water_commands_choose_colour, .parameter_type = "y",
    .to_board = TRUE },
  { "water.add-colour", .command = water_commands_add_colour, .parameter_type = "(su)",
    .to_board = TRUE },
  { "water.rename-colour", .run = rename_colour, .parameter_type = "s" },
  { "water.recolour", .command = water_commands_recolour, .parameter_type = "u" },
  { "water.remove-colour", .command = water_commands_remove_colour, .to_board = TRUE },

  /* Whole bottles. */
  { "water.insert-bottle", .command = water_correction_commands_insert,
    .enabled = water_correction_commands_can_correct, .parameter_type = "b" },
  { "water.insert-bottle(false)", "Insert", N_ ("Edit: insert a bottle before or after"),
    .scope = SOLVENT_KEYS_ON_BOARD },
  { "water.insert-bottle(true)", "<Control>Insert", .scope = SOLVENT_KEYS_ON_BOARD },
  { "water.insert-bottle-at", .command = water_correction_commands_insert_at,
    .parameter_type = "(ii)" },
  { "water.remove-bottle", "<Control>Delete", N_ ("Edit: delete this bottle"),
    water_correction_commands_remove, .enabled = water_correction_commands_can_correct,
    .scope = SOLVENT_KEYS_ON_BOARD },
  { "water.move-bottle", .command = water_correction_commands_move_by,
    .enabled = water_correction_commands_can_correct, .parameter_type = "i" },
  { "water.move-bottle(-1)", "<Control>Left", N_ ("Edit: move this bottle"),
    .scope = SOLVENT_KEYS_ON_BOARD },
  { "water.move-bottle(1)", "<Control>Right", .scope = SOLVENT_KEYS_ON_BOARD },
  { "water.cover-bottle", .command = water_correction_commands_cover },
  { "water.take-colour", .command = water_correction_commands_take_colour },

  /* Getting a level out of a picture. */
  { "water.read-again", .command = water_correction_commands_start,
    .enabled = water_correction_commands_can_start, .to_board = TRUE },
  { "water.choose-tool", .command = water_correction_commands_set_tool,
    .value = water_correction_commands_get_tool, .parameter_type = "s" },
  { "water.finish-tool", .command = water_correction_commands_finish,
    .enabled = water_correction_commands_can_finish, .to_board = TRUE },
  { "water.back-out", "Escape", N_ ("Stop marking the picture"), water_correction_commands_back_out,
    .enabled = water_correction_commands_has_tool, .scope = SOLVENT_KEYS_FIRST, .to_board = TRUE },
  { "water.drag-tool", .command = water_correction_commands_drag, .parameter_type = "(iiii)" },
  { "water.turn-picture", .command = water_correction_commands_turn, .parameter_type = "i",
    .to_board = TRUE },
  { "water.count-row", .command = water_correction_commands_set_count, .parameter_type = "u" },
  { "water.count-layers", .command = water_correction_commands_set_capacity,
    .parameter_type = "u" },
  { "water.type-in", .command = water_correction_commands_type_in, .to_board = TRUE },
  { "water.answer-cover", .command = water_correction_commands_answer_cover, .parameter_type = "s",
    .to_board = TRUE },
  { "water.drop-cover", .command = water_correction_commands_drop_cover, .to_board = TRUE },
  { "water.answer-rule", .command = water_correction_commands_answer_rule, .parameter_type = "s",
    .to_board = TRUE },

  /* Obstacles. */
  { "water.select", .command = water_commands_select, .enabled = is_editing,
    .parameter_type = "u" },
  { "water.select-here", "<Control>space", N_ ("Edit: select bottles for an obstacle"),
    water_commands_select_here, .enabled = is_editing, .scope = SOLVENT_KEYS_ON_BOARD },
  { "water.extend-selection", .command = water_commands_extend_selection, .enabled = is_editing,
    .parameter_type = "b" },
  { "water.extend-selection(false)", "<Shift>Left", .scope = SOLVENT_KEYS_ON_BOARD },
  { "water.extend-selection(true)", "<Shift>Right", .scope = SOLVENT_KEYS_ON_BOARD },
  { "water.add-obstacle", .command = water_commands_add_obstacle, .enabled = is_editing,
    .parameter_type = "s", .to_board = TRUE },
  { "water.add-obstacle::curtain", "<Alt>c", N_ ("Edit: add a curtain") },
  { "water.add-obstacle::fixed", "<Alt>x", N_ ("Edit: fix the bottle") },
  { "water.add-obstacle::wrapped", "<Alt>w", N_ ("Edit: wrap the bottle") },
  { "water.add-obstacle::box", "<Alt>k", N_ ("Edit: add a key and box") },
  { "water.add-obstacle::bag", "<Alt>b", N_ ("Edit: add a numbered bag") },
  { "water.add-obstacle::ice", "<Alt>i", N_ ("Edit: add ice") },
  { "water.add-obstacle::tag", "<Alt>t", N_ ("Edit: add a colour tag") },
  { "water.change-obstacle", .command = water_commands_change_obstacle, .parameter_type = "u",
    .to_board = TRUE },
  { "water.remove-obstacle", .command = water_commands_remove_obstacle, .parameter_type = "u",
    .to_board = TRUE },
  { "water.aim-obstacle", .command = water_commands_aim_obstacle, .parameter_type = "(uu)" },
  { "water.count-obstacle", .command = water_commands_count_obstacle, .enabled = is_counting,
    .parameter_type = "u", .to_board = TRUE },
  { NULL, "1–9", N_ ("Edit: the number on a bag") },
  { "water.count-obstacle(uint32 1)", "1|KP_1", .scope = SOLVENT_KEYS_FIRST, .unlisted = TRUE },
  { "water.count-obstacle(uint32 2)", "2|KP_2", .scope = SOLVENT_KEYS_FIRST, .unlisted = TRUE },
  { "water.count-obstacle(uint32 3)", "3|KP_3", .scope = SOLVENT_KEYS_FIRST, .unlisted = TRUE },
  { "water.count-obstacle(uint32 4)", "4|KP_4", .scope = SOLVENT_KEYS_FIRST, .unlisted = TRUE },
  { "water.count-obstacle(uint32 5)", "5|KP_5", .scope = SOLVENT_KEYS_FIRST, .unlisted = TRUE },
  { "water.count-obstacle(uint32 6)", "6|KP_6", .scope = SOLVENT_KEYS_FIRST, .unlisted = TRUE },
  { "water.count-obstacle(uint32 7)", "7|KP_7", .scope = SOLVENT_KEYS_FIRST, .unlisted = TRUE },
  { "water.count-obstacle(uint32 8)", "8|KP_8", .scope = SOLVENT_KEYS_FIRST, .unlisted = TRUE },
  { "water.count-obstacle(uint32 9)", "9|KP_9", .scope = SOLVENT_KEYS_FIRST, .unlisted = TRUE },

  /* Follow. */
  { "water.step-by", .command = water_commands_step_by, .enabled = is_following,
    .parameter_type = "i" },
  { "water.step-by(1)", "space", N_ ("Follow: next move") },
  { "water.step-by(1)", "Right", .scope = SOLVENT_KEYS_FIRST },
  { "water.step-by(1)", "Down", .scope = SOLVENT_KEYS_ON_BOARD },
  { "water.step-by(-1)", "Left|BackSpace", N_ ("Follow: previous move"),
    .scope = SOLVENT_KEYS_FIRST },
  { "water.step-by(-1)", "Up", .scope = SOLVENT_KEYS_ON_BOARD },
  { "water.step", .command = water_commands_step, .enabled = is_following, .parameter_type = "u" },
  { "water.step(uint32 0)", "Home", N_ ("Follow: first or last move"),
    .scope = SOLVENT_KEYS_FIRST },
  { "water.step(uint32 0xffffffff)", "End", .scope = SOLVENT_KEYS_FIRST },
  { "water.autoplay", "p", N_ ("Follow: play or pause"), .run = toggle_autoplay,
    .enabled = is_following, .scope = SOLVENT_KEYS_FIRST },
  { "water.carried", "equal", N_ ("The pour took the hidden layer along"), water_commands_carried,
    .enabled = can_carry, .scope = SOLVENT_KEYS_FIRST, .to_board = TRUE },
  { "water.answer-empty", .command = water_commands_answer_empty, .enabled = may_be_empty,
    .to_board = TRUE },
  { "water.play-from-here", .command = water_commands_play, .enabled = has_stepped,
    .to_board = TRUE },
  { "water.solve-again", .command = water_commands_solve_again, .enabled = can_solve_again,
    .to_board = TRUE },
  { "water.add-bottles", .command = water_commands_add_bottles, .enabled = can_add_bottles,
    .to_board = TRUE },
  { "water.add-small-bottle", .command = water_commands_add_small_bottle,
    .enabled = can_add_small_bottle, .to_board = TRUE },

  /* Play, and a different pour in Follow. */
  { "water.pick-here", "space", N_ ("Play: pick a bottle up, or pour into it"),
    water_commands_pick_here, .enabled = is_playing, .scope = SOLVENT_KEYS_ON_BOARD },
  { NULL, "Return" },
  { "water.pick", .command = water_commands_pick, .enabled = can_pour, .parameter_type = "u" },
  { "water.pick(uint32 0)", "1|KP_1", N_ ("Follow and Play: bottles 1 to 5"),
    .scope = SOLVENT_KEYS_FIRST },
  { "water.pick(uint32 1)", "2|KP_2", .scope = SOLVENT_KEYS_FIRST },
  { "water.pick(uint32 2)", "3|KP_3", .scope = SOLVENT_KEYS_FIRST },
  { "water.pick(uint32 3)", "4|KP_4", .scope = SOLVENT_KEYS_FIRST },
  { "water.pick(uint32 4)", "5|KP_5", .scope = SOLVENT_KEYS_FIRST },
  { "water.pick(uint32 5)", "6|KP_6", N_ ("Follow and Play: bottles 6 to 10"),
    .scope = SOLVENT_KEYS_FIRST },
  { "water.pick(uint32 6)", "7|KP_7", .scope = SOLVENT_KEYS_FIRST },
  { "water.pick(uint32 7)", "8|KP_8", .scope = SOLVENT_KEYS_FIRST },
  { "water.pick(uint32 8)", "9|KP_9", .scope = SOLVENT_KEYS_FIRST },
  { "water.pick(uint32 9)", "0|KP_0", .scope = SOLVENT_KEYS_FIRST },
  { "water.put-down", "Escape", N_ ("Put down a bottle, a hint or a selection"),
    water_commands_put_down, .enabled = is_holding, .scope = SOLVENT_KEYS_FIRST, .to_board = TRUE },
  { "water.hint", "h", N_ ("Play: hint"), water_commands_hint, .enabled = can_hint,
    .scope = SOLVENT_KEYS_FIRST, .to_board = TRUE },
  { "water.restart", "<Control>r", N_ ("Restart"), water_commands_restart, .enabled = can_restart,
    .to_board = TRUE },
  { "water.go-back", .command = water_commands_go_back, .enabled = can_go_back, .to_board = TRUE },
  { NULL },
};
