#include "core/base/error.h"
#include "core/water/correction/reframe.h"
#include "core/water/document/picture-reading.h"
#include "core/water/screenshot/read.h"
#include "picture/decode.h"
#include "scene.h"
#include "sketch.h"
#include "support.h"

#define FRESH "abcd .... eeba cdfa fbbc daef cfde ...."

static guint
count_doubts (const WaterPictureReading *shot)
{
  guint count = 0;

  for (guint i = 0; i < shot->level.n_bottles; i++)
    count += __builtin_popcount (shot->doubtful[i]);
  return count;
}

static SolventPixels *
draw (const char *sketch, WaterRule rule, const SceneStyle *style)
{
  WaterLevel level = sketch_parse (sketch, rule);

  return scene_draw (&level, style);
}

static WaterPictureReading
assert_shows (SolventPixels *pixels, const char *sketch, WaterRule rule)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *seen = NULL;
  WaterPictureReading shot;

  shot_read (pixels, NULL, &shot, &error);
  g_assert_no_error (error);
  seen = sketch_format (&shot.level);
  g_assert_cmpstr (seen, ==, sketch);
  g_assert_cmpint (shot.level.rule, ==, rule);
  water_picture_reading_clear (&shot);
  return shot;
}

static WaterPictureReading
assert_reads (const char *sketch, WaterRule rule, const SceneStyle *style)
{
  g_autoptr (SolventPixels) pixels = draw (sketch, rule, style);

  return assert_shows (pixels, sketch, rule);
}

static void
assert_refused (SolventPixels *pixels, const char *message)
{
  g_autoptr (GError) error = NULL;
  WaterPictureReading shot;

  g_assert_false (shot_read (pixels, NULL, &shot, &error));
  g_assert_error (error, SOLVENT_ERROR, SOLVENT_ERROR_BAD_INPUT);
  assert_contains (error->message, message);
}

static void
test_keeps_the_look (void)
{
  static const guint32 palette[] = {
    0, 0xff0000, 0x2040e0, 0xf0e040, 0x20a040, 0xffffff, 0x808080
  };
  SceneStyle style = scene_style_plain ();
  WaterPictureReading shot;

  style.palette = palette;
  shot = assert_reads (FRESH, WATER_RULE_WATER, &style);
  g_assert_cmpuint (count_doubts (&shot), ==, 0);
  g_assert_cmpmem (shot.rgb, (shot.n_colours + 1) * sizeof *palette, palette, sizeof palette);
  g_assert_cmpmem (shot.row_lengths, shot.n_rows, "\5\3", 2);
  g_assert_cmpfloat_with_epsilon (shot.boxes[0].x, 30, 3);
  g_assert_cmpfloat_with_epsilon (shot.boxes[0].y, 110, 5);
  g_assert_cmpfloat_with_epsilon (shot.boxes[0].width, 40, 5);
  g_assert_cmpfloat_with_epsilon (shot.boxes[0].height, 144, 7);
}

static void
test_levels (void)
{
  static const char *const sketches[] = {
    "abbb abaa .... ....",                 /* few layers meet */
    "abc. cda. bec. dee. bdb. ac.. eda.",  /* no bottle is full */
    "aab cdeb cceeb bddd aee. .... ....",  /* mixed heights */
    "???a ???b ??cc ?d.. a??b ?c.. ....",  /* hidden layers */
    "abab baca acba caca ....",            /* a colour that fills two bottles */
    "abcabcab cabcabca bcabcabc ........", /* tall */
    "abc bca cab ... ...",                 /* short */
  };
  SceneStyle style = scene_style_plain ();

  for (gsize i = 0; i < G_N_ELEMENTS (sketches); i++)
    {
      assert_reads (sketches[i], WATER_RULE_WATER, &style);
      assert_reads (sketches[i], WATER_RULE_BALL, &style);
    }
}

static void
test_shapes (void)
{
  SceneStyle style = scene_style_plain ();

  style.stub = TRUE;
  for (style.shape = 0; style.shape < SCENE_N_SHAPES; style.shape++)
    assert_reads (FRESH, WATER_RULE_WATER, &style);
}

static void
test_faint_glass (void)
{
  SceneStyle style = scene_style_plain ();

  style.line = 0;
  style.tint = 0.04;
  assert_reads (FRESH, WATER_RULE_WATER, &style);
}

static void
test_opaque_glass (void)
{
  static const guint32 palette[] = {
    0, 0xff0000, 0x2040e0, 0xf0e040, 0xffffff, 0x20a040, 0x808080
  };
  SceneStyle style = scene_style_plain ();

  style.paper = 0xffffff;
  style.tint = 1;
  style.palette = palette;
  assert_reads (FRESH, WATER_RULE_BALL, &style);
}

static void
test_close_colours (void)
{
  static const guint32 shades[] = { 0, 0xf08000, 0xf08c00, 0x2040e0 };
  static const guint32 twins[] = { 0, 0xc06000, 0xc06000, 0x2040e0 };
  SceneStyle style = scene_style_plain ();

  style.palette = shades;
  assert_reads ("abca bcab cabc .... ....", WATER_RULE_WATER, &style);
  style.palette = twins;
  style.icons = TRUE;
  assert_reads ("abca bcab cabc .... ....", WATER_RULE_WATER, &style);
}

/* The picture is believed over the counts, and the layers that break them are marked. */
static void
test_wrong_counts (void)
{
  SceneStyle style = scene_style_plain ();
  WaterPictureReading shot =
      assert_reads ("abcd dcba abcd dcaa eeff ffee .... ....", WATER_RULE_WATER, &style);

  g_assert_true (shot.misread);
  g_assert_cmpuint (shot.doubtful[0], ==, 0x3);
  g_assert_cmpuint (count_doubts (&shot), ==, 8);
}

/* The counts add up without an empty bottle; only the lack of room gives it away. */
static void
test_covered_bottle (void)
{
  SceneStyle style = scene_style_plain ();
  g_autoptr (SolventPixels) pixels = draw (FRESH, WATER_RULE_WATER, &style);
  WaterPictureReading shot;

  for (int y = 70; y < 270; y++)
    for (int x = 82; x < 138; x++)
      memcpy (pixels->rgb + (y * pixels->width + x) * 3, pixels->rgb, 3);
  shot = assert_shows (pixels, "abcd eeba cdfa fbbc daef cfde ....", WATER_RULE_WATER);
  g_assert_cmpuint (shot.doubtful[6], !=, 0);
}

static void
test_no_board (void)
{
  static const int sizes[][2] = { { 1, 1 }, { 2, 3 }, { 9000, 1 }, { 1, 9000 }, { 200, 300 } };
  SolventRandom random = { 1 };
  SceneStyle style = scene_style_plain ();
  g_autoptr (SolventPixels) dimmed = draw (FRESH, WATER_RULE_WATER, &style);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (SolventPixels) noise = solvent_pixels_new (sizes[i][0], sizes[i][1]);

      for (int j = 0; j < noise->width * noise->height * 3; j++)
        noise->rgb[j] = solvent_random_next (&random);
      assert_refused (noise, "No level");
    }
  for (style.backdrop = 0; style.backdrop < SCENE_N_BACKDROPS; style.backdrop++)
    {
      g_autoptr (SolventPixels) menu = draw ("", WATER_RULE_WATER, &style);

      assert_refused (menu, "No level");
    }
  for (int i = 0; i < dimmed->width * dimmed->height * 3; i++)
    dimmed->rgb[i] /= 3;
  assert_refused (dimmed, "dimmed");
}

/* Arcade's bricks and columns of numbers have a reading whose colours add up. */
static void
test_other_windows (void)
{
  static const char *const names[] = { "arcade.png", "crucible.png" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (
          g_test_get_filename (G_TEST_DIST, "..", "docs", "pictures", names[i], NULL));
      g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
      g_autoptr (SolventPixels) pixels = solvent_decode_picture (bytes, NULL);

      assert_refused (pixels, "No level");
    }
}

static void
test_rescaled_and_cropped (void)
{
  static const double scales[] = { 0.55, 0.8, 1.7, 3.6 };
  const char *formats[] = { sketch_has_format ("webp") ? "webp" : "jpeg", "jpeg" };
  SceneStyle style = scene_style_plain ();
  g_autoptr (SolventPixels) original = draw (FRESH, WATER_RULE_WATER, &style);
  g_autoptr (GdkPixbuf) whole = sketch_wrap (original);
  g_autoptr (GdkPixbuf) board = gdk_pixbuf_new_subpixbuf (whole, 29, 88, 282, 385);

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      g_autoptr (GdkPixbuf) scaled =
          gdk_pixbuf_scale_simple (board, 282 * scales[i], 385 * scales[i], GDK_INTERP_BILINEAR);
      g_autoptr (GBytes) file = sketch_encode (scaled, formats[i % 2], "quality", "50");
      g_autoptr (SolventPixels) pixels = solvent_decode_picture (file, NULL);
      WaterPictureReading shot = assert_shows (pixels, FRESH, WATER_RULE_WATER);

      g_assert_cmpfloat_with_epsilon (shot.boxes[4].x / scales[i], 241, 5);
    }
}

static void
test_largest (void)
{
  SceneStyle style = scene_style_plain ();
  WaterLevel level = { WATER_RULE_WATER, WATER_MAX_BOTTLES };
  g_autofree char *sketch = NULL;

  for (guint i = 0; i < level.n_bottles; i++)
    {
      level.bottles[i] = (WaterBottle){ WATER_MAX_LAYERS, i < 60 ? WATER_MAX_LAYERS : 0 };
      for (int layer = 0; layer < level.bottles[i].height; layer++)
        level.bottles[i].layers[layer] = 1 + (i + 5 * layer) % 12;
    }
  sketch = sketch_format (&level);
  style.width = 22;
  style.pitch = 0.7;
  style.per_row = 22;
  assert_reads (sketch, WATER_RULE_WATER, &style);
}

static void
test_tall (void)
{
  static const char *const sketches[] = {
    "aabcabccbac bcaabbcacab cbbacacbabc ........... ...........",
    "aabcabccbaccab bcaabbcacabbca cbbacacbabcabc .............. ..............",
    "abcdabcdabcd dddc cbba aadd .... ....", /* one among short ones */
  };
  SceneStyle style = scene_style_plain ();

  style.per_row = 6;
  for (gsize i = 0; i < G_N_ELEMENTS (sketches); i++)
    {
      assert_reads (sketches[i], WATER_RULE_WATER, &style);
      assert_reads (sketches[i], WATER_RULE_BALL, &style);
    }
}

/* Each of these adds up, but so would a likely misreading of another level. */
static void
test_suspect (void)
{
  static const struct
  {
    const char *sketch;
    guint bottle, marks;
  } cases[] = {
    { "abac caba bcaa acab .... ....", 0, 0x5 },  /* two colours may have been taken for one */
    { "?abc bcda cdab dabd .... ....", 0, 0x1 },  /* a dark one may have been taken for hidden */
    { "aaa.. bbbbb ccccc aa... .....", 4, 0x10 }, /* nothing shows how high a layer is */
    { "abababbaab baabbaabab ..........", 2, 0x200 }, /* an empty bottle may have been missed */
  };
  SceneStyle style = scene_style_plain ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      WaterPictureReading shot = assert_reads (cases[i].sketch, WATER_RULE_WATER, &style);

      g_assert_cmphex (shot.doubtful[cases[i].bottle], ==, cases[i].marks);
    }
}

static void
test_hidden_without_marks (void)
{
  static const guint32 palette[] = { 0, 0x707078, 0xe02020, 0x20c040 };
  SceneStyle style = scene_style_plain ();
  g_autoptr (SolventPixels) pixels = NULL;

  style.palette = palette;
  pixels = draw ("aaab aaac aabc aaab .... ....", WATER_RULE_WATER, &style);
  assert_shows (pixels, "???a ???b ??ab ???a .... ....", WATER_RULE_WATER);
}

static void
test_cut_by_the_edge (void)
{
  SceneStyle style = scene_style_plain ();
  g_autoptr (SolventPixels) whole = draw (FRESH, WATER_RULE_WATER, &style);
  g_autoptr (SolventPixels) cut =
      water_reframe_crop (whole, (WaterBox){ 45, 0, 250, whole->height });

  assert_shows (cut, FRESH, WATER_RULE_WATER);
}

static void
test_cancelled (void)
{
  SceneStyle style = scene_style_plain ();
  g_autoptr (SolventPixels) pixels = draw (FRESH, WATER_RULE_WATER, &style);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SolventBudget) budget = solvent_budget_new (cancellable);
  g_autoptr (GError) error = NULL;
  WaterPictureReading shot;

  g_cancellable_cancel (cancellable);
  g_assert_false (shot_read (pixels, budget, &shot, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Random levels in random styles, every other one through JPEG. Exactly the seeds named below are
 * misread. With -m slow this uses the installed fonts, so it only counts, for the figures in
 * docs/screenshots.md. */
static void
test_random_styles (void)
{
  int count = g_test_slow () ? 200 : 40, n_wrong = 0, n_silent = 0;
  g_autoptr (GString) misses = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    {
      int seed = 9000 + i;
      SolventRandom random = { seed };
      WaterLevel level = sketch_deal (&random);
      SceneStyle style = scene_style_random (&random);
      g_autoptr (SolventPixels) drawn = scene_draw (&level, &style);
      g_autoptr (GdkPixbuf) pixbuf = sketch_wrap (drawn);
      g_autoptr (GBytes) file = sketch_encode (pixbuf, "jpeg", "quality", "75");
      g_autoptr (SolventPixels) lossy = solvent_decode_picture (file, NULL);
      g_auto (WaterPictureReading) shot = { 0 };
      gboolean found = shot_read (i % 2 ? lossy : drawn, NULL, &shot, NULL);
      g_autofree char *wanted = sketch_format (&level);
      g_autofree char *seen = sketch_format (&shot.level);
      gboolean silent = found && count_doubts (&shot) == 0 && !shot.misread;

      if (g_str_equal (seen, wanted) && shot.level.rule == level.rule)
        continue;
      g_test_message ("Seed %d shows %s, read as %s", seed, wanted, seen);
      n_wrong++;
      n_silent += silent;
      g_string_append_printf (misses, "%d%s;", seed, silent ? " silently" : "");
    }
  g_test_message ("Of %d, %d wrong, %d with no doubt marked", count, n_wrong, n_silent);
  if (!g_test_slow ())
    g_assert_cmpstr (misses->str, ==, "9021;9022 silently;9035;");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/screenshot/keeps-the-look", test_keeps_the_look);
  g_test_add_func ("/screenshot/levels", test_levels);
  g_test_add_func ("/screenshot/shapes", test_shapes);
  g_test_add_func ("/screenshot/faint-glass", test_faint_glass);
  g_test_add_func ("/screenshot/opaque-glass", test_opaque_glass);
  g_test_add_func ("/screenshot/close-colours", test_close_colours);
  g_test_add_func ("/screenshot/wrong-counts", test_wrong_counts);
  g_test_add_func ("/screenshot/covered-bottle", test_covered_bottle);
  g_test_add_func ("/screenshot/no-board", test_no_board);
  g_test_add_func ("/screenshot/other-windows", test_other_windows);
  g_test_add_func ("/screenshot/rescaled-and-cropped", test_rescaled_and_cropped);
  g_test_add_func ("/screenshot/largest", test_largest);
  g_test_add_func ("/screenshot/tall", test_tall);
  g_test_add_func ("/screenshot/suspect", test_suspect);
  g_test_add_func ("/screenshot/hidden-without-marks", test_hidden_without_marks);
  g_test_add_func ("/screenshot/cut-by-the-edge", test_cut_by_the_edge);
  g_test_add_func ("/screenshot/cancelled", test_cancelled);
  g_test_add_func ("/screenshot/random-styles", test_random_styles);
  return g_test_run ();
}
