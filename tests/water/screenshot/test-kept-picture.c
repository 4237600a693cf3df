/* A picture that was straightened, turned or cropped comes back from History as it was. */
#include "camera.h"
#include "core/base/file.h"
#include "core/base/json.h"
#include "core/document/history.h"
#include "core/water/correction/reframe.h"
#include "core/water/correction/reread.h"
#include "core/water/kind.h"
#include "scene.h"
#include "sketch.h"
#include "support.h"

#define HISTORY test_get_scratch ()

static SolventPixels *
shoot (void)
{
  WaterLevel level = sketch_parse ("abca bcdd adbc dcab .... ....", WATER_RULE_WATER);
  SceneStyle style = scene_style_plain ();
  g_autoptr (SolventPixels) screen = scene_draw (&level, &style);
  SolventPixels *photo = camera_shoot (&(Camera){ .degrees = 9, .across = 0.05 }, screen);

  photo->source = g_bytes_new_static ("a photo", 7);
  return photo;
}

static SolventPixels *
decode (GBytes *bytes, GError **error)
{
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), "a photo", 7);
  return shoot ();
}

/* Takes @document. */
static void
check_comes_back (WaterDocument *document)
{
  g_autofree char *entry = g_uuid_string_random ();
  g_autoptr (SolventSession) work =
      solvent_session_new (&water_kind, document, &(SolventOrigin){ "photo", .entry = entry });
  g_autoptr (SolventSession) again = NULL;
  const WaterDocument *restored;

  g_assert_true (solvent_history_put (HISTORY, work, NULL, NULL, NULL));
  again = solvent_history_read (HISTORY, entry, NULL);
  solvent_history_restore_screenshot (HISTORY, again, decode);
  restored = again->content;
  g_assert_nonnull (restored->picture.pixels);
  g_assert_cmpmem (restored->picture.pixels->rgb,
                   3 * restored->picture.pixels->width * restored->picture.pixels->height,
                   document->picture.pixels->rgb,
                   3 * document->picture.pixels->width * document->picture.pixels->height);
  g_assert_cmpint (restored->picture.unread, ==, document->picture.unread);
  g_assert_cmpmem (restored->picture.boxes, sizeof restored->picture.boxes, document->picture.boxes,
                   sizeof document->picture.boxes);
  g_assert_cmpuint (restored->picture.pixels->n_steps, ==, document->picture.pixels->n_steps);
}

static void
test_straightened_by_the_reader (void)
{
  g_autoptr (SolventPixels) photo = shoot ();
  WaterDocument *document = water_kind.from_picture (photo, NULL, NULL);

  g_assert_true (document->picture.pixels != photo);
  g_assert_cmpint (document->picture.boxes[0].width, >, 0);
  check_comes_back (document);
}

static void
test_turned_and_cropped (void)
{
  g_autoptr (SolventPixels) photo = shoot ();
  g_autoptr (SolventPixels) turned = water_reframe_turn (photo, -100.0 / 7);
  g_autoptr (SolventPixels) nudged = water_reframe_turn (turned, 1e-5);
  g_autoptr (SolventPixels) cropped = water_reframe_crop (nudged, (WaterBox){ 30, 40, 200, 150 });

  check_comes_back (water_reread_new_unread (cropped));
}

static SolventSession *
read_fixture (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "fixtures/v1-kept-reframed.json", NULL);
  g_autoptr (GBytes) bytes = solvent_file_read_path (path, NULL);

  return solvent_session_read (&water_kind, bytes);
}

static void
test_fixture (void)
{
  g_autoptr (SolventSession) work = read_fixture ();
  g_autoptr (SolventPixels) original = solvent_pixels_new (300, 200);
  const WaterDocument *document = work->content;

  water_kind.restore_picture (work->content, original, work->picture);
  g_assert_cmpuint (document->picture.pixels->n_steps, ==, 4);
  g_assert_cmpint (document->picture.pixels->width, ==, 50);
  g_assert_cmpint (document->picture.boxes[2].x, ==, 35);
}

static void
test_damaged_steps_leave_the_original (void)
{
  static const char *const damaged[] = {
    "{}",
    "[7]",
    "[{\"fold\": [1]}]",
    "[{\"turn\": [\"left\"]}]",
    "[{\"turn\": [1.0e15]}]",
    "[{\"turn\": [180]}]",
    "[{\"crop\": [290, 0, 50, 75]}]",
    "[{\"crop\": [-1, 0, 50, 75]}]",
    "[{\"shrink\": [0]}]",
    "[{\"straighten\": [0, 0, 0, 0, 1, 1, -1, -1, 0]}]",
    "[{\"straighten\": [0, 0, 0, 0, -1, -1, 1.0e15, 1, 0]}]",
  };
  g_autoptr (SolventPixels) original = solvent_pixels_new (300, 200);

  for (guint i = 0; i < G_N_ELEMENTS (damaged); i++)
    {
      g_autoptr (SolventSession) work = read_fixture ();
      const WaterDocument *document = work->content;

      json_object_set_member (work->picture, "steps", solvent_json_parse (damaged[i], NULL));
      water_kind.restore_picture (work->content, original, work->picture);
      g_assert_true (document->picture.pixels == original);
      g_assert_cmpint (document->picture.boxes[0].width, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kept-picture/straightened", test_straightened_by_the_reader);
  g_test_add_func ("/kept-picture/turned-and-cropped", test_turned_and_cropped);
  g_test_add_func ("/kept-picture/fixture", test_fixture);
  g_test_add_func ("/kept-picture/damaged", test_damaged_steps_leave_the_original);
  return g_test_run ();
}
