#include "core/water/rules/oklab.h"
#include "levels.h"

#include "core/water/rules/colour-name.h"

static double
find_least_distance (const WaterPalette *palette)
{
  double least = 1;

  for (guint a = 1; a <= palette->n_colours; a++)
    for (guint b = 1; b < a; b++)
      least = MIN (least, water_oklab_distance (water_oklab_from_rgb (palette->swatches[a].rgb),
                                                water_oklab_from_rgb (palette->swatches[b].rgb)));
  return least;
}

static void
test_distinct (void)
{
  WaterPalette palette = { 0 };
  char keys[WATER_MAX_COLOURS + 1];

  while (palette.n_colours < 20)
    water_palette_add_distinct (&palette);
  g_assert_cmpfloat (find_least_distance (&palette), >, 0.1);

  g_assert_false (water_palette_has_lookalikes (&palette));

  while (water_palette_add_distinct (&palette) != WATER_EMPTY)
    ;
  g_assert_cmpuint (palette.n_colours, ==, WATER_MAX_COLOURS);
  water_palette_get_keys (&palette, keys);
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    g_assert_true (memchr (keys, keys[colour], sizeof keys) == &keys[colour]);
}

/* Whatever else the palette holds, each key gives the same colour, and no other key changes. */
static void
test_standard_keys (void)
{
  static const char standard[] = "rbygopilwadkhmtncv1e2345";
  guint n_named;
  const WaterNamedColour *named = water_colour_name_list (&n_named);
  WaterPalette palette = { 0 };
  char before[WATER_MAX_COLOURS + 1], after[WATER_MAX_COLOURS + 1];

  for (guint i = WATER_N_STANDARD_COLOURS; i < WATER_MAX_COLOURS; i++)
    water_palette_add (&palette, named[i].name, named[i].rgb);
  water_palette_get_keys (&palette, before);
  for (guint i = 0; i < WATER_N_STANDARD_COLOURS; i++)
    {
      WaterColour colour = water_palette_take_key (&palette, standard[i]);

      g_assert_cmpstr (water_palette_get_name (&palette, colour), ==, named[i].name);
      g_assert_cmpuint (water_palette_take_key (&palette, standard[i]), ==, colour);
    }
  water_palette_get_keys (&palette, after);
  g_assert_cmpmem (before, WATER_N_STANDARD_COLOURS + 1, after, WATER_N_STANDARD_COLOURS + 1);
}

static void
test_other_keys (void)
{
  WaterPalette palette = { 0 };

  water_palette_add (&palette, "R", 0);
  water_palette_add (&palette, "3", 0);
  g_assert_cmpuint (water_palette_take_key (&palette, 'r'), ==, 1);
  g_assert_cmpuint (water_palette_take_key (&palette, '3'), ==, 2);

  while (palette.n_colours < WATER_MAX_COLOURS)
    {
      g_autofree char *name = g_strdup_printf ("shade %u", palette.n_colours);

      g_assert_cmpuint (water_palette_add (&palette, name, 0), !=, WATER_EMPTY);
    }
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    {
      char keys[WATER_MAX_COLOURS + 1];

      water_palette_get_keys (&palette, keys);
      g_assert_cmpuint (water_palette_take_key (&palette, keys[colour]), ==, colour);
    }
}

static void
test_looks (void)
{
  g_autoptr (WaterDocument) document =
      test_level_new ("mystery,#102030,grey\nmystery,#102030,grey\nR,DarkGreen,red\n"
                      "R,dark green,red\nR,DARK-GREEN,red\nmystery,#102030,GRAY");
  const WaterSwatch *swatches = document->palette.swatches;
  char keys[WATER_MAX_COLOURS + 1];

  g_assert_cmpuint (document->palette.n_colours, ==, 6);
  g_assert_cmphex (swatches[2].rgb, ==, 0x102030);
  g_assert_cmphex (swatches[3].rgb, ==, 0x8a8d93);
  g_assert_cmphex (swatches[5].rgb, ==, 0x14603a);
  g_assert_cmphex (swatches[6].rgb, ==, 0xe0282e);
  g_assert_cmpfloat (find_least_distance (&document->palette), >, 0.1);
  water_palette_get_keys (&document->palette, keys);
  g_assert_cmpint (keys[6], ==, 'r');
}

static void
test_names_for_a_picture (void)
{
  guint32 rgb[WATER_MAX_COLOURS + 1] = { 0, 0xc03030, 0x50d020, 0xf0e060, 0x102090, 0x787878 };
  static const char *const names[] = { NULL, "Red", "Green", "Yellow", "Dark Blue", "Gray" };
  WaterPalette palette;

  water_palette_init_from_rgb (&palette, rgb, 5);
  for (guint colour = 1; colour <= 5; colour++)
    {
      g_assert_cmpstr (palette.swatches[colour].name, ==, names[colour]);
      g_assert_cmphex (palette.swatches[colour].rgb, ==, rgb[colour]);
    }

  /* Even colours that look alike get names of their own. */
  water_palette_init_from_rgb (&palette, rgb, WATER_MAX_COLOURS);
  g_assert_true (water_palette_has_lookalikes (&palette));
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    g_assert_cmpuint (water_palette_find (&palette, palette.swatches[colour].name), ==, colour);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/palette/distinct", test_distinct);
  g_test_add_func ("/water/palette/standard-keys", test_standard_keys);
  g_test_add_func ("/water/palette/other-keys", test_other_keys);
  g_test_add_func ("/water/palette/looks", test_looks);
  g_test_add_func ("/water/palette/names-for-a-picture", test_names_for_a_picture);
  return g_test_run ();
}
