/* Pictures of more than plain, upright bottles, and knowing when they were misread. */
#include "camera.h"
#include "core/water/screenshot/read.h"
#include "painter.h"
#include "picture/decode.h"
#include "sketch.h"

#include <math.h>

#define FRESH "abcd eeba cdfa fbbc daef cfde .... ...."

typedef struct
{
  WaterLevel level;
  SceneStyle style;
  Camera camera;
} Scene;

static Scene
plain_scene (const char *sketch)
{
  return (Scene){ sketch_parse (sketch, WATER_RULE_WATER), scene_style_plain () };
}

static Scene
peg_scene (const char *sketch, ScenePiece piece, double elevation)
{
  Scene scene = plain_scene (sketch);

  scene.style.width = 56;
  scene.style.pitch = 0.42;
  scene.style.gap = 0.7;
  scene.style.pegs = (ScenePegs){ piece, elevation, 0.05, 0.3, 1.2, .metal = 0xd8d8d8 };
  return scene;
}

static void
cover (WaterLevel *level, guint bottle, WaterColour tag)
{
  level->bottles[bottle].height = level->bottles[bottle].capacity;
  memset (level->bottles[bottle].layers, WATER_HIDDEN, level->bottles[bottle].height);
  level->obstacles[level->n_obstacles++] =
      (WaterObstacle){ WATER_BIT (bottle), .until_colour = tag };
}

/* The sketch, then the number of each covered bottle, then a bottle of their tags. */
static char *
describe (WaterLevel level)
{
  WaterBottle *tags = &level.bottles[level.n_bottles];
  g_autofree char *sketch = NULL;
  guint64 covered = 0;

  level.n_bottles += level.n_obstacles > 0;
  for (guint i = 0; i < level.n_obstacles; i++)
    {
      covered |= level.obstacles[i].bottles;
      tags->layers[tags->capacity++] = level.obstacles[i].until_colour;
    }
  sketch = sketch_format (&level);
  return g_strdup_printf ("%s, covered %" G_GINT64_MODIFIER "x", sketch, covered);
}

static SolventPixels *
shoot (const Scene *scene)
{
  g_autoptr (SolventPixels) screen = scene_draw (&scene->level, &scene->style);

  return camera_shoot (&scene->camera, screen);
}

static WaterPictureReading
assert_reads (const Scene *scene)
{
  g_autoptr (SolventPixels) pixels = shoot (scene);
  g_autofree char *wanted = describe (scene->level), *seen = NULL;
  WaterPictureReading shot;

  g_assert_true (shot_read (pixels, NULL, &shot, NULL));
  seen = describe (shot.level);
  g_assert_cmpstr (seen, ==, wanted);
  g_assert_false (shot.misread);
  g_assert_cmpint (shot.pegs, ==, scene->style.pegs.piece != SCENE_NO_PEGS);
  g_assert_cmpint (shot.unknown_rule, ==, shot.pegs);

  /* Each layer's place in the picture that is kept shows that layer's colour. */
  for (guint i = 0; i < shot.level.n_bottles && !shot.pegs && scene->camera.glare == 0; i++)
    for (guint layer = 0; layer < shot.level.bottles[i].height; layer++)
      {
        WaterColour colour = shot.level.bottles[i].layers[layer];
        WaterBox box = water_picture_reading_locate_layer (shot.boxes[i],
                                                           shot.level.bottles[i].capacity, layer);
        int at = (box.y + box.height / 2) * shot.picture->width + box.x + box.width / 2;

        if (colour != WATER_HIDDEN)
          g_assert_cmpfloat_with_epsilon (shot.picture->rgb[3 * at], shot.rgb[colour] >> 16, 4);
      }
  water_picture_reading_clear (&shot);
  return shot;
}

static void
test_covers (void)
{
  Scene scene = plain_scene ("???? abca ???? bcab cabc .... ....");

  cover (&scene.level, 0, 2);
  cover (&scene.level, 2, 7); /* a colour that no layer shows yet */
  for (scene.style.cover = 0; scene.style.cover < SCENE_N_COVERS; scene.style.cover++)
    {
      WaterPictureReading shot = assert_reads (&scene);

      g_assert_cmpint (shot.level.obstacles[0].kind, ==, WATER_OBSTACLE_CLOSED);
      g_assert_cmpint (shot.level.obstacles[0].until, ==, WATER_UNTIL_COLOUR);
      g_assert_cmpuint (shot.unknown_covers, ==, 0);
    }
}

static void
test_row_of_covers (void)
{
  Scene scene = plain_scene ("???? ???? ???? ???? abca cbbc .... ....");

  scene.style.per_row = 4;
  for (guint i = 0; i < 4; i++)
    cover (&scene.level, i, 1 + i);
  g_assert_cmpmem (assert_reads (&scene).row_lengths, 2, "\4\4", 2);
}

static void
test_unknown_cover (void)
{
  Scene scene = plain_scene ("abca ???? bcab cabc .... ....");

  scene.style.cover = SCENE_CRATE;
  cover (&scene.level, 1, WATER_EMPTY);
  g_assert_cmpuint (assert_reads (&scene).unknown_covers, ==, WATER_BIT (1));
}

static void
test_pegs (void)
{
  for (ScenePiece piece = SCENE_DISC; piece <= SCENE_HOOP; piece++)
    {
      Scene fresh = peg_scene (FRESH, piece, 0);
      Scene played = peg_scene ("abc. dbba cd.. a... cdcb ad..", piece, 0.5);

      fresh.style.stub = TRUE;
      assert_reads (&fresh);
      assert_reads (&played);
    }
}

static void
test_askew (void)
{
  static const Camera cameras[] = {
    { 2 },
    { -15, .table = 0xffffff },
    { 90 },
    { 270 },
    { 180 },
    { 97 },
    { 0, 0.12 },
    { 0, 0, -0.15 },
    { 6, -0.08, 0.1, 0.4, 0.25, 0x604830 },
  };
  Scene scene = plain_scene (FRESH);

  for (gsize i = 0; i < G_N_ELEMENTS (cameras); i++)
    {
      scene.camera = cameras[i];
      assert_reads (&scene);
    }
}

static void
test_white_on_white (void)
{
  static const guint32 palette[] = { 0, 0xffffff, 0xe02020, 0x2040e0 };
  Scene scene = plain_scene ("abca bcba cbca .... ....");

  scene.style.palette = palette;
  scene.style.paper = 0xeceef4;
  assert_reads (&scene);

  scene = plain_scene ("aaaa bcb. cbc. bc.. ....");
  scene.level.rule = WATER_RULE_BALL;
  scene.style.palette = palette;
  scene.style.paper = 0xffffff;
  scene.style.ringed = TRUE;
  assert_reads (&scene);
}

static void
test_in_play (void)
{
  Scene scene = plain_scene ("aaaa bc.. dddd cbb. ecce bee. ....");

  scene.style.corks = TRUE;
  for (scene.style.lifted = 0; scene.style.lifted <= 6; scene.style.lifted += 2)
    assert_reads (&scene);
}

/* The counts may overrule a layer that is a little off its colour, but never in silence one that
 * is plainly another. */
static void
test_painted_layer (void)
{
  static const guint32 paints[] = { 0xe06838, 0xe88c40, 0xff00ff };
  guint32 palette[] = { 0, 0xd03028, 0x3838c8, 0xe88c40, 0x60d880, 0 };
  Scene scene = plain_scene ("ebcd dcba abcd dcab .... ....");

  scene.style.palette = palette;
  for (gsize i = 0; i < G_N_ELEMENTS (paints); i++)
    {
      g_autoptr (SolventPixels) pixels = NULL;
      g_auto (WaterPictureReading) shot = { 0 };

      palette[5] = paints[i];
      pixels = shoot (&scene);
      g_assert_true (shot_read (pixels, NULL, &shot, NULL));
      g_assert_cmpuint (shot.doubtful[0] & 1, ==, 1);
      g_assert_true (shot.misread || water_level_count (&shot.level, 1) == 4);
    }
}

static void
test_no_room (void)
{
  Scene scene = plain_scene ("abca bcab cabc");
  g_autoptr (SolventPixels) pixels = shoot (&scene);
  g_auto (WaterPictureReading) shot = { 0 };

  g_assert_true (shot_read (pixels, NULL, &shot, NULL));
  g_assert_true (shot.misread);
}

/* The counts cannot show that an empty bottle was missed, so an unusual number of them is marked.
 */
static void
test_one_empty (void)
{
  Scene usual = plain_scene (FRESH), one = plain_scene ("abcd eeba cdfa fbbc daef cfde ....");

  g_assert_cmpuint (assert_reads (&usual).doubtful[6], ==, 0);
  g_assert_cmpuint (assert_reads (&one).doubtful[6], !=, 0);
}

static void
deal_pegs (Scene *scene, SolventRandom *random)
{
  scene->style = scene_style_random_pegs (random);
}

static void
deal_covers (Scene *scene, SolventRandom *random)
{
  scene->style = scene_style_random (random);
  scene->style.gap = MAX (scene->style.gap, 0.35);
  scene->style.cover = solvent_random_below (random, SCENE_N_COVERS);
  for (guint i = 0; i + 4 < scene->level.n_bottles; i++)
    if (i == 0 || solvent_random_below (random, 4) == 0)
      cover (&scene->level, i, 1 + solvent_random_below (random, scene->level.n_bottles - 2));
}

static void
deal_photo (Scene *scene, SolventRandom *random)
{
  Camera *camera = &scene->camera;

  scene->style = scene_style_random (random);
  camera->degrees = painter_between (random, -15, 15);
  camera->degrees += 90 * (int[]){ 0, 0, 0, 0, 1, -1 }[solvent_random_below (random, 6)];
  camera->across = painter_between (random, -0.08, 0.08);
  camera->down = painter_between (random, -0.1, 0.1);
  camera->glare = fmax (0, painter_between (random, -0.3, 0.4));
  camera->haze = painter_between (random, 0, 0.25);
  camera->table = solvent_random_below (random, 1 << 24);
}

typedef struct
{
  void (*deal) (Scene *scene, SolventRandom *random);
  int first_seed;
  const char *misses; /* the seeds that are misread */
} Series;

static gboolean
has_marks (const WaterPictureReading *shot)
{
  for (guint i = 0; i < shot->level.n_bottles; i++)
    if (shot->doubtful[i] != 0)
      return TRUE;
  return shot->misread || shot->unknown_covers != 0;
}

/* Random levels in random styles, through JPEG. With -m slow this uses the installed fonts, so it
 * only counts, for the figures in docs/screenshots.md. */
static void
test_random (gconstpointer data)
{
  const Series *series = data;
  int count = g_test_slow () ? 60 : 8, n_wrong = 0, n_silent = 0;
  g_autoptr (GString) misses = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    {
      int seed = series->first_seed + i;
      SolventRandom random = { seed };
      Scene scene = { sketch_deal (&random) };
      g_autoptr (SolventPixels) drawn = NULL, lossy = NULL;
      g_autoptr (GdkPixbuf) pixbuf = NULL;
      g_autoptr (GBytes) file = NULL;
      g_autofree char *wanted = NULL, *seen = NULL;
      g_auto (WaterPictureReading) shot = { 0 };
      gboolean found, silent;

      series->deal (&scene, &random);
      drawn = shoot (&scene);
      pixbuf = sketch_wrap (drawn);
      file = sketch_encode (pixbuf, "jpeg", "quality", "85");
      lossy = solvent_decode_picture (file, NULL);
      found = shot_read (lossy, NULL, &shot, NULL);
      wanted = describe (scene.level);
      seen = describe (shot.level);
      if (g_str_equal (seen, wanted))
        continue;
      g_test_message ("Seed %d shows %s, read as %s", seed, wanted, seen);
      silent = found && !has_marks (&shot);
      n_wrong++;
      n_silent += silent;
      g_string_append_printf (misses, "%d%s;", seed, silent ? " silently" : "");
    }
  g_test_message ("Of %d, %d wrong, %d silently", count, n_wrong, n_silent);
  if (!g_test_slow ())
    g_assert_cmpstr (misses->str, ==, series->misses);
}

int
main (int argc, char **argv)
{
  static const Series pegs = { deal_pegs, 1000, "1007;" };
  static const Series covers = { deal_covers, 2000, "2001;" };
  static const Series photos = { deal_photo, 3000, "" };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/harder/covers", test_covers);
  g_test_add_func ("/harder/row-of-covers", test_row_of_covers);
  g_test_add_func ("/harder/unknown-cover", test_unknown_cover);
  g_test_add_func ("/harder/pegs", test_pegs);
  g_test_add_func ("/harder/askew", test_askew);
  g_test_add_func ("/harder/white-on-white", test_white_on_white);
  g_test_add_func ("/harder/in-play", test_in_play);
  g_test_add_func ("/harder/painted-layer", test_painted_layer);
  g_test_add_func ("/harder/no-room", test_no_room);
  g_test_add_func ("/harder/one-empty", test_one_empty);
  g_test_add_data_func ("/harder/random/pegs", &pegs, test_random);
  g_test_add_data_func ("/harder/random/covers", &covers, test_random);
  g_test_add_data_func ("/harder/random/photos", &photos, test_random);
  return g_test_run ();
}
