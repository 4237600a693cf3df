#include "levels.h"

#include "core/base/random.h"
#include "core/water/document/edit.h"
#include "core/water/document/play.h"
#include "core/water/rules/counts.h"

static void
test_layers (void)
{
  g_autoptr (WaterDocument) document = test_level_new ("abb;baa;");

  water_edit_set_layer (document, 2, 2, 1);
  assert_level (&document->level, "abb;baa;??a");
  water_edit_set_layer (document, 1, 0, WATER_EMPTY);
  assert_level (&document->level, "abb;aa-;??a");
  water_edit_flip (document);
  assert_level (&document->level, "aab;bb-;b??");
  water_edit_set_capacity (document, 0, 2);
  water_edit_remove_colour (document, 1);
  assert_level (&document->level, "aa;---;?\?-");
  g_assert_cmpstr (document->palette.swatches[document->level.bottles[0].layers[0]].name, ==, "b");
}

static void
test_moves_stay_while_legal (void)
{
  g_autoptr (WaterDocument) document = test_level_new ("abb;baa;");

  water_play_pour (document, (WaterMove){ 0, 2 });
  water_edit_set_n_bottles (document, 4);
  g_assert_cmpuint (document->played.n_pours, ==, 1);
  water_edit_set_layer (document, 0, 1, 1);
  g_assert_cmpuint (document->played.n_pours, ==, 0);
}

static void
test_rows (void)
{
  g_autoptr (WaterDocument) document = test_level_new ("ab;ba;;;");
  WaterRows *rows = &document->rows, shown = water_edit_even_rows (5, 2);

  water_edit_toggle_row_break (document, &shown, 1);
  g_assert_cmpmem (rows->lengths, rows->count, "\1\2\2", 3);
  water_edit_set_n_bottles (document, 6);
  g_assert_cmpmem (rows->lengths, rows->count, "\1\2\3", 3);
  water_edit_toggle_row_break (document, rows, 1);
  water_edit_set_n_bottles (document, 7);
  g_assert_cmpmem (rows->lengths, rows->count, "\3\4", 2);

  /* Only a blank level keeps its rows even. */
  water_edit_clear (document);
  water_edit_set_n_bottles (document, 6);
  water_edit_set_n_bottles (document, 7);
  g_assert_cmpmem (rows->lengths, rows->count, "\4\3", 2);
}

static void
edit_at_random (WaterDocument *document, SolventRandom *random)
{
  guint bottle = solvent_random_below (random, document->level.n_bottles);
  guint colour = solvent_random_below (random, document->palette.n_colours + 1);
  guint layer = solvent_random_below (random, document->level.bottles[bottle].capacity);
  guint number = 1 + solvent_random_below (random, 6);
  WaterRows shown = water_edit_even_rows (document->level.n_bottles, 2);

  switch (solvent_random_below (random, 14))
    {
    case 0:
      water_edit_set_capacity (document, bottle, number);
      break;
    case 1:
      water_edit_set_n_bottles (document, number + 1);
      water_edit_stock_palette (document);
      break;
    case 2:
      water_edit_flip (document);
      break;
    case 3:
      water_edit_toggle_row_break (document, &shown, bottle);
      break;
    case 4:
      if (colour != WATER_EMPTY)
        water_edit_remove_colour (document, colour);
      break;
    case 5:
    case 6:
    case 7:
      water_play_pour (document, (WaterMove){ bottle, number - 1 });
      break;
    default:
      water_edit_set_layer (document, bottle, layer, colour);
    }
}

/* Tries every set of bottles. */
static gboolean
fills_bottles (const WaterLevel *level, guint count)
{
  for (guint set = 0; set < 1u << level->n_bottles; set++)
    {
      guint room = 0;

      for (guint i = 0; i < level->n_bottles; i++)
        room += (set >> i & 1) * level->bottles[i].capacity;
      if (room == count)
        return TRUE;
    }
  return FALSE;
}

static void
test_any_state_saves (void)
{
  g_autoptr (WaterDocument) document = test_level_new ("abb;baa;");
  SolventRandom random = { 1 };

  for (int i = 0; i < 1500; i++)
    {
      WaterCounts counts;

      edit_at_random (document, &random);
      test_level_check_round_trips (document);
      water_counts_take (&counts, &document->level);
      for (guint colour = 1; colour <= document->palette.n_colours; colour++)
        g_assert_cmpint (
            counts.missing[colour] == 0, ==,
            fills_bottles (&document->level, water_level_count (&document->level, colour)));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/edit/layers", test_layers);
  g_test_add_func ("/water/edit/moves-stay-while-legal", test_moves_stay_while_legal);
  g_test_add_func ("/water/edit/rows", test_rows);
  g_test_add_func ("/water/edit/any-state-saves", test_any_state_saves);
  return g_test_run ();
}
