/* Getting a level out of a picture with the user's help, through the page's state. */
#include "core/document/document.h"
#include "core/water/correction/reframe.h"
#include "core/water/document/arrange.h"
#include "core/water/document/box.h"
#include "core/water/document/edit.h"
#include "core/water/kind.h"
#include "core/water/page/cure.h"
#include "core/water/page/headline.h"
#include "core/water/page/state-answer.h"
#include "core/water/page/state-bottle.h"
#include "core/water/page/state-correction.h"
#include "core/water/page/state-edit.h"
#include "core/water/page/state-obstacle.h"
#include "picture/decode.h"
#include "scene.h"
#include "sketch.h"

#define LEVEL "abca bcdd adbc dcab .... ...."

static SolventPixels *
draw (const char *sketch)
{
  WaterLevel level = sketch_parse (sketch, WATER_RULE_WATER);
  SceneStyle style = scene_style_plain ();

  style.per_row = 3;
  return scene_draw (&level, &style);
}

static WaterDocument *
read_drawn (void)
{
  g_autoptr (SolventPixels) picture = draw (LEVEL);

  return water_kind.from_picture (picture, NULL, NULL);
}

/* Takes @document. */
static WaterState *
state_new (WaterDocument *document)
{
  WaterState *state = water_state_new ();

  water_state_load (state, document);
  return state;
}

/* Does what the page's model does after a command that returned @changes. */
static void
read_again (WaterState *state, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (state);
  g_autoptr (WaterRereadRequest) request =
      water_reread_request_new (&scene->correction->reread, scene->document->picture.pixels);

  g_assert_true (changes & WATER_CHANGED_READING);
  water_state_correction_take_reading (state, water_reread (request, NULL, NULL));
}

/* Loosely, as a hand does. */
static SolventChanges
drag_around (WaterState *state, WaterBox box)
{
  return water_state_correction_drag (state, box.x + box.width + 3, box.y + box.height + 5,
                                      box.x - 7, box.y - 20);
}

static void
assert_level (const WaterState *state, const char *sketch)
{
  g_autofree char *got = sketch_format (&water_state_get_scene (state)->document->level);

  g_assert_cmpstr (got, ==, sketch);
}

static void
assert_rows (const WaterState *state, const char *lengths)
{
  const WaterRows *rows = &water_state_get_scene (state)->document->rows;

  g_assert_cmpmem (rows->lengths, rows->count, lengths, strlen (lengths));
}

static gboolean
is_solving (const WaterState *state)
{
  return water_state_get_scene (state)->advice->due != WATER_ADVICE_SEARCH_NONE;
}

static WaterCure
find_cure (const WaterState *state)
{
  return water_cure_find (water_state_get_scene (state));
}

static void
test_refused_picture_is_kept (void)
{
  g_autoptr (SolventPixels) blank = solvent_pixels_new (200, 300);
  g_autoptr (GdkPixbuf) pixbuf = sketch_wrap (blank);
  g_autoptr (GBytes) bytes = sketch_encode (pixbuf, "png", NULL, NULL);
  g_autoptr (GPtrArray) readings =
      solvent_document_read_to_show (bytes, solvent_decode_picture, NULL, NULL);
  g_autoptr (WaterState) state =
      state_new (g_steal_pointer (&((SolventDocument *) readings->pdata[0])->content));
  const WaterScene *scene = water_state_get_scene (state);

  g_assert_null (solvent_document_read_any (bytes, solvent_decode_picture, NULL));
  g_assert_cmpint (water_scene_get_view (scene), ==, WATER_SCENE_VIEW_PICTURE);
  g_assert_cmpint (water_state_correction_set_tool (state, WATER_TOOL_NONE), ==, SOLVENT_UNCHANGED);

  read_again (state, water_state_correction_drag (state, 20, 20, 60, 160));
  g_assert_true (scene->correction->failed);
  g_assert_cmpint (find_cure (state), ==, WATER_CURE_TYPE_IN);

  water_state_correction_type_in (state);
  water_state_edit_type (state, 1);
  water_state_edit_clear (state);
  g_assert_cmpint (water_scene_get_view (scene), ==, WATER_SCENE_VIEW_BOTH);
}

static void
test_quarter_turns_lose_nothing (void)
{
  g_autoptr (SolventPixels) picture = draw (LEVEL);
  g_autoptr (SolventPixels) right = water_reframe_turn (picture, 90);
  g_autoptr (SolventPixels) back = water_reframe_turn (right, -90);
  gsize size = (gsize) 3 * picture->width * picture->height;

  g_assert_cmpint (right->width, ==, picture->height);
  g_assert_cmpmem (right->rgb + 3 * (right->width - 1), 3, picture->rgb, 3);
  g_assert_cmpmem (back->rgb, size, picture->rgb, size);
}

static void
test_turn (void)
{
  g_autoptr (SolventPixels) picture = draw (LEVEL);
  g_autoptr (SolventPixels) upturned = water_reframe_turn (picture, 180);
  g_autoptr (WaterState) state = state_new (water_reread_new_unread (upturned));

  water_state_correction_turn (state, 90);
  read_again (state, water_state_correction_turn (state, 90));
  assert_level (state, LEVEL);
  g_assert_true (is_solving (state));
}

static void
test_crop (void)
{
  g_autoptr (WaterDocument) read = read_drawn ();
  g_autoptr (WaterState) state = state_new (water_reread_new_unread (read->picture.pixels));
  WaterBox all = water_box_unite (read->picture.boxes[0], read->picture.boxes[5]);

  g_assert_cmpint (water_state_correction_drag (state, all.x, all.y, all.x + 2, all.y), ==,
                   SOLVENT_UNCHANGED);
  read_again (state, water_state_correction_drag (state, -50, all.y - 60, G_MAXINT,
                                                  all.y + all.height + 30));
  assert_level (state, LEVEL);
  g_assert_cmpint (water_state_get_scene (state)->document->picture.pixels->height, ==,
                   all.height + 90);

  /* Reading again and typing it in both go back to the whole picture. */
  water_state_set_mode (state, WATER_MODE_EDIT);
  water_state_correction_set_tool (state, WATER_TOOL_BOX);
  g_assert_true (water_scene_get_picture (water_state_get_scene (state)) == read->picture.pixels);
  water_state_correction_type_in (state);
  g_assert_true (water_scene_get_picture (water_state_get_scene (state)) == read->picture.pixels);
}

static void
test_one_bottle (void)
{
  g_autoptr (WaterDocument) read = read_drawn ();
  g_autoptr (WaterState) state = state_new (water_reread_new_unread (read->picture.pixels));
  const WaterScene *scene = water_state_get_scene (state);

  read_again (state, drag_around (state, read->picture.boxes[1]));
  assert_level (state, LEVEL);
  assert_rows (state, "\3\3");

  g_assert_false (is_solving (state));
  water_state_answer_confirm (state);
  g_assert_false (is_solving (state));
  water_state_answer_rule (state, WATER_RULE_BALL);
  g_assert_true (is_solving (state));
  g_assert_cmpint (scene->shown.rule, ==, WATER_RULE_BALL);
  g_assert_cmpint (scene->document->mode, ==, WATER_MODE_FOLLOW);
}

static void
test_sure_reading_shows_the_board (void)
{
  g_autoptr (WaterState) state = state_new (read_drawn ());
  const WaterScene *scene = water_state_get_scene (state);

  g_assert_false (water_scene_offers_picture (scene));
  water_state_set_mode (state, WATER_MODE_EDIT);
  g_assert_cmpint (water_scene_get_view (scene), ==, WATER_SCENE_VIEW_BOARD);
  water_state_toggle_picture (state);
  g_assert_cmpint (water_scene_get_view (scene), ==, WATER_SCENE_VIEW_PICTURE);
  g_assert_true (scene->display->wants_dots);
}

static void
test_doubt_and_misreading_lead_differently (void)
{
  g_autoptr (WaterDocument) read = read_drawn ();
  g_autoptr (WaterState) state = NULL;

  read->picture.doubtful[0] = 1;
  state = state_new (water_document_copy (read));
  g_assert_cmpint (find_cure (state), ==, WATER_CURE_CONFIRM);
  g_assert_false (water_state_get_scene (state)->display->wants_dots);
  read->picture.misread = TRUE;
  water_state_load (state, water_document_copy (read));
  g_assert_cmpint (find_cure (state), ==, WATER_CURE_READ_AGAIN);
}

static void
test_missing_bottle_is_one_click (void)
{
  g_autoptr (WaterDocument) read = read_drawn ();
  WaterDocument *missed = water_document_copy (read);
  WaterBox box = read->picture.boxes[3];
  g_autoptr (WaterState) state = NULL;
  g_auto (WaterHeadline) headline = { 0 };

  water_arrange_remove (missed, 3);
  missed->picture.misread = TRUE;
  state = state_new (missed);
  headline = water_headline_make (water_state_get_scene (state));
  g_assert_cmpstr (headline.title, ==, "A bottle is missing");
  g_assert_cmpint (find_cure (state), ==, WATER_CURE_ADD_BOTTLE);

  water_state_correction_add_bottle (state, box.x + 9, box.y + 9);
  assert_level (state, LEVEL);
  g_assert_cmpint (find_cure (state), ==, WATER_CURE_CONFIRM);
  g_assert_cmpint (water_state_correction_add_bottle (state, 1, 1), ==, SOLVENT_UNCHANGED);
}

static void
test_bottle_taken_for_empty_is_filled (void)
{
  WaterDocument *document = read_drawn ();
  WaterBox box = document->picture.boxes[3];
  g_autoptr (WaterState) state = NULL;

  document->level.bottles[3] = (WaterBottle){ 4 };
  state = state_new (document);
  water_state_correction_set_tool (state, WATER_TOOL_ADD);
  water_state_correction_add_bottle (state, box.x + 9, box.y + 9);
  assert_level (state, LEVEL);
}

static void
test_wrong_layer_is_found (void)
{
  WaterDocument *document = read_drawn ();
  g_autoptr (WaterState) state = NULL;
  const WaterScene *scene;

  document->level.bottles[2].layers[1] = 2;
  state = state_new (document);
  scene = water_state_get_scene (state);
  g_assert_true (water_state_correction_ask_layer (state) & WATER_CHANGED_LAYER_MENU);
  g_assert_cmpuint (scene->editor->cursor.bottle, ==, 2);
  g_assert_cmpuint (scene->editor->cursor.layer, ==, 1);
}

static void
test_split_colour_is_no_missing_bottle (void)
{
  WaterDocument *document = read_drawn ();
  WaterColour shade =
      water_palette_add_look (&document->palette, document->palette.swatches[1].rgb ^ 0x080808);
  g_autoptr (WaterState) state = NULL;

  document->level.bottles[0].layers[0] = document->level.bottles[0].layers[3] = shade;
  state = state_new (document);
  g_assert_cmpint (find_cure (state), ==, WATER_CURE_CORRECT_LAYER);
}

static void
test_new_level_takes_nothing_from_a_picture (void)
{
  g_autoptr (WaterDocument) read = read_drawn ();
  g_autoptr (WaterDocument) blank = NULL;

  read->pegs = TRUE;
  water_edit_set_capacity (read, 0, 6);
  blank = water_edit_new_blank (read);
  g_assert_false (blank->pegs);
  g_assert_cmpuint (blank->level.n_bottles, ==, 12);
  g_assert_cmpuint (blank->level.bottles[0].capacity, ==, 4);
}

static void
test_undo_drops_a_reading (void)
{
  g_autoptr (WaterDocument) read = read_drawn ();
  g_autoptr (WaterState) state = state_new (water_reread_new_unread (read->picture.pixels));

  water_state_correction_turn (state, 90);
  water_state_revert (state, water_document_copy (read));
  g_assert_cmpint (
      water_state_correction_take_reading (state, water_reread_new_unread (read->picture.pixels)),
      ==, SOLVENT_UNCHANGED);
  g_assert_false (water_scene_is_correcting (water_state_get_scene (state)));
}

static void
test_misreading_has_no_verdict (void)
{
  WaterDocument *document = read_drawn ();
  g_autoptr (WaterState) state = NULL;

  document->picture.misread = TRUE;
  document->picture.doubtful[0] = 3;
  state = state_new (document);
  g_assert_cmpint (water_state_set_mode (state, WATER_MODE_PLAY), ==, SOLVENT_UNCHANGED);
  water_state_edit_paint (state, (WaterSlot){ 0, 0 }, 2, FALSE);
  g_assert_false (is_solving (state));
  water_state_edit_paint (state, (WaterSlot){ 0, 1 }, 1, FALSE);
  g_assert_true (is_solving (state));
}

static void
test_cover (void)
{
  g_autoptr (WaterState) state = state_new (read_drawn ());
  const WaterScene *scene = water_state_get_scene (state);

  water_state_bottle_cover (state);
  water_state_bottle_move (state, 2);
  g_assert_cmpuint (scene->document->picture.unknown_covers, ==, WATER_BIT (2));
  g_assert_false (is_solving (state));

  water_state_answer_cover (state, WATER_APPEARANCE_BAG);
  water_state_obstacle_set_number (state, 2);
  g_assert_cmpuint (scene->shown.n_obstacles, ==, 1);
  g_assert_cmpuint (scene->shown.obstacles[0].until_colours, ==, 2);
  g_assert_cmpuint (water_level_find_covered (&scene->shown), ==, WATER_BIT (2));
  g_assert_true (is_solving (state));

  water_state_set_cursor (state, (WaterSlot){ 5, 0 });
  water_state_bottle_cover (state);
  water_state_answer_no_cover (state);
  g_assert_cmpuint (scene->shown.n_obstacles, ==, 1);
  g_assert_cmpuint (scene->shown.bottles[5].height, ==, 0);
  water_state_bottle_cover (state);
  water_state_answer_no_bottle (state);
  assert_rows (state, "\3\2");
  g_assert_true (is_solving (state));
}

static void
test_questions_are_saved (void)
{
  g_autoptr (WaterState) state = state_new (read_drawn ());
  g_autoptr (WaterDocument) before = NULL, after = NULL;
  g_autoptr (GBytes) bytes = NULL;

  water_state_bottle_cover (state);
  before = water_document_copy (water_state_get_scene (state)->document);
  before->picture.misread = before->unknown_rule = TRUE;
  bytes = solvent_document_write (&water_kind, before);
  after = solvent_document_read_as (bytes, &water_kind, NULL, NULL);
  g_assert_true (after->picture.misread && after->unknown_rule);
  g_assert_cmpuint (after->picture.unknown_covers, ==, 1);
}

static void
test_missed_bottles (void)
{
  g_autoptr (WaterDocument) read = read_drawn ();
  g_autoptr (WaterState) state = state_new (water_document_copy (read));

  water_state_set_cursor (state, (WaterSlot){ 1, 0 });
  water_state_bottle_remove (state);
  assert_rows (state, "\2\3");
  water_state_bottle_insert_at (state, read->picture.boxes[1].x + 9, read->picture.boxes[1].y + 9);
  assert_level (state, LEVEL);

  water_state_set_cursor (state, (WaterSlot){ 3, 0 });
  for (int i = 0; i < 3; i++)
    water_state_bottle_remove (state);
  assert_rows (state, "\3");
  water_state_bottle_insert_at (state, read->picture.boxes[3].x + read->picture.boxes[3].width / 2,
                                read->picture.boxes[3].y + read->picture.boxes[3].height / 2);
  water_state_bottle_insert (state, TRUE);
  water_state_bottle_insert (state, TRUE);
  assert_level (state, LEVEL);
  assert_rows (state, "\3\3");
}

static void
test_added_bottles_leave_the_rows (void)
{
  g_autoptr (WaterState) state = state_new (read_drawn ());

  water_state_edit_add_bottles (state);
  assert_rows (state, "\3\4");
  g_assert_cmpint (water_scene_get_view (water_state_get_scene (state)), ==,
                   WATER_SCENE_VIEW_BOARD);
  water_state_bottle_move (state, 4);
  assert_rows (state, "\2\5");
}

static void
test_new_colour (void)
{
  g_autoptr (WaterDocument) read = read_drawn ();
  g_autoptr (WaterState) state = state_new (water_document_copy (read));
  const WaterScene *scene = water_state_get_scene (state);

  water_state_bottle_take_colour (state);
  g_assert_cmpuint (scene->shown.bottles[0].layers[0], ==, 5);
  g_assert_cmphex (scene->document->palette.swatches[5].rgb, ==, read->palette.swatches[1].rgb);
}

/* Whatever is dragged or clicked, the level stays whole. */
static void
test_random_hand (void)
{
  g_autoptr (WaterDocument) read = read_drawn ();
  g_autoptr (GRand) random = g_rand_new_with_seed (13);
  g_autoptr (WaterState) state = water_state_new ();
  const WaterScene *scene = water_state_get_scene (state);

  for (int i = 0; i < 120; i++)
    {
      int n[4];
      SolventChanges changes;
      guint in_rows = 0;

      if (i % 15 == 0)
        water_state_load (state, water_document_copy (read));
      for (int j = 0; j < 4; j++)
        n[j] = j < 2 || g_rand_boolean (random) ? g_rand_int_range (random, -40, 500)
                                                : n[j - 2] + g_rand_int_range (random, 6, 30);
      water_state_set_mode (state, WATER_MODE_EDIT);
      if (i % 3 == 0)
        water_state_correction_set_tool (state, g_rand_int_range (random, 0, WATER_TOOL_ADD + 1));
      changes = water_state_correction_drag (state, n[0], n[1], n[2], n[3]);
      if (changes & WATER_CHANGED_READING)
        read_again (state, changes);
      water_state_correction_add_bottle (state, n[0], n[1]);
      water_state_bottle_move (state, n[2] & 7);

      for (guint row = 0; row < scene->rows.count; row++)
        in_rows += scene->rows.lengths[row];
      g_assert_cmpuint (in_rows, ==, scene->shown.n_bottles);
      for (guint b = 0; b < scene->shown.n_bottles; b++)
        for (guint layer = 0; layer < scene->shown.bottles[b].height; layer++)
          g_assert_true (scene->shown.bottles[b].layers[layer] == WATER_HIDDEN ||
                         water_scene_has_colour (scene, scene->shown.bottles[b].layers[layer]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/correction/refused-picture-is-kept", test_refused_picture_is_kept);
  g_test_add_func ("/correction/quarter-turns-lose-nothing", test_quarter_turns_lose_nothing);
  g_test_add_func ("/correction/turn", test_turn);
  g_test_add_func ("/correction/crop", test_crop);
  g_test_add_func ("/correction/one-bottle", test_one_bottle);
  g_test_add_func ("/correction/sure-reading-shows-the-board", test_sure_reading_shows_the_board);
  g_test_add_func ("/correction/doubt-and-misreading-lead-differently",
                   test_doubt_and_misreading_lead_differently);
  g_test_add_func ("/correction/missing-bottle-is-one-click", test_missing_bottle_is_one_click);
  g_test_add_func ("/correction/bottle-taken-for-empty-is-filled",
                   test_bottle_taken_for_empty_is_filled);
  g_test_add_func ("/correction/wrong-layer-is-found", test_wrong_layer_is_found);
  g_test_add_func ("/correction/split-colour-is-no-missing-bottle",
                   test_split_colour_is_no_missing_bottle);
  g_test_add_func ("/correction/new-level-takes-nothing-from-a-picture",
                   test_new_level_takes_nothing_from_a_picture);
  g_test_add_func ("/correction/undo-drops-a-reading", test_undo_drops_a_reading);
  g_test_add_func ("/correction/misreading-has-no-verdict", test_misreading_has_no_verdict);
  g_test_add_func ("/correction/cover", test_cover);
  g_test_add_func ("/correction/questions-are-saved", test_questions_are_saved);
  g_test_add_func ("/correction/missed-bottles", test_missed_bottles);
  g_test_add_func ("/correction/added-bottles-leave-the-rows", test_added_bottles_leave_the_rows);
  g_test_add_func ("/correction/new-colour", test_new_colour);
  g_test_add_func ("/correction/random-hand", test_random_hand);
  return g_test_run ();
}
