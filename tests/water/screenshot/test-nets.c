/* The C code runs the nets as the trainer does. reference.json holds what the trainer's nets made
 * of reference.png, and "./dev reader train" writes both. */
#include "core/base/random.h"
#include "core/water/screenshot/inspector.h"
#include "core/water/screenshot/kernel.h"
#include "picture/decode.h"

#include <json-glib/json-glib.h>
#include <math.h>

#define N_VESSELS 3

typedef struct
{
  SolventPixels *pixels;
  JsonNode *record;
} Reference;

static GBytes *
load (const char *name)
{
  char *data;
  gsize size;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "water", "screenshot", name, NULL), &data, &size, NULL));
  return g_bytes_new_take (data, size);
}

static void
set_up (Reference *self, gconstpointer unused)
{
  g_autoptr (GBytes) picture = load ("reference.png");
  g_autoptr (GBytes) record = load ("reference.json");

  self->pixels = solvent_decode_picture (picture, NULL);
  self->record = json_from_string (g_bytes_get_data (record, NULL), NULL);
}

static void
tear_down (Reference *self, gconstpointer unused)
{
  solvent_pixels_unref (self->pixels);
  json_node_unref (self->record);
}

static float
get (const Reference *self, const char *key, int index)
{
  return json_array_get_double_element (
      json_object_get_array_member (json_node_get_object (self->record), key), index);
}

static ShotBox
get_box (const Reference *self, const char *key, int index)
{
  return (ShotBox){ get (self, key, 4 * index), get (self, key, 4 * index + 1),
                    get (self, key, 4 * index + 2), get (self, key, 4 * index + 3) };
}

/* The tolerances allow for the trainer's rounding of scaled pixels to bytes. */
static void
test_locator (Reference *self, gconstpointer unused)
{
  g_autofree ShotTensor *input =
      shot_tensor_new_from_picture (self->pixels, get_box (self, "region", 0),
                                    get (self, "size", 0), get (self, "size", 1), FALSE);
  g_autofree ShotTensor *cells = shot_locator_run (input);
  float highest = -INFINITY;
  int index = 0;

  for (int y = 0; y < cells->height; y++)
    for (int x = 0; x < cells->width; x++)
      {
        for (int c = 0; c < 5; c++, index++)
          g_assert_cmpfloat_with_epsilon (shot_tensor_at (cells, x, y)[c],
                                          get (self, "cells", index), 0.15);
        highest = MAX (highest, shot_tensor_at (cells, x, y)[0]);
      }
  g_assert_cmpfloat (highest, >, 0);
}

static void
test_inspector (Reference *self, gconstpointer unused)
{
  g_autofree ShotVessel *vessels = g_new0 (ShotVessel, N_VESSELS);

  for (int i = 0; i < N_VESSELS; i++)
    vessels[i].spot.box = get_box (self, "boxes", i);
  shot_inspector_run (self->pixels, vessels, N_VESSELS, N_VESSELS);
  for (int i = 0; i < N_VESSELS; i++)
    {
      ShotPiece piece =
          shot_inspector_get_piece (&vessels[i], get (self, "piece", 0), get (self, "piece", 1));

      for (int row = 0; row < SHOT_INSPECTOR_ROWS; row++)
        g_assert_cmpfloat_with_epsilon (vessels[i].rows[row].peaks[SHOT_ROLE_STACKED],
                                        get (self, "peaks", i * SHOT_INSPECTOR_ROWS + row), 0.02);
      for (int c = 0; c < 3; c++)
        g_assert_cmpfloat_with_epsilon (piece.colour[c], get (self, "colours", 3 * i + c), 0.4);
      g_assert_cmpfloat_with_epsilon (vessels[i].upside_down, get (self, "upside_down", i), 0.1);
    }
}

static void
test_kernels_agree (void)
{
  enum
  {
    ROWS = 3,
    LENGTH = 37,
    STRIDE = 50,
  };
  float numbers[(ROWS * LENGTH + 1) * SHOT_KERNEL_CHANNELS];
  float outputs[2][SHOT_KERNEL_CELLS][SHOT_KERNEL_CHANNELS];
  ShotKernelJob job = {
    .n_rows = ROWS, .row_length = LENGTH, .row_stride = STRIDE, .weights = numbers
  };
  SolventRandom random = { 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    numbers[i] = solvent_random_below (&random, 2001) / 1000.0f - 1;
  for (int version = 0; version < 2; version++)
    {
      for (int cell = 0; cell < SHOT_KERNEL_CELLS; cell++)
        {
          job.inputs[cell] = &numbers[7 + cell];
          job.outputs[cell] = outputs[version][cell];
        }
      (version == 0 ? shot_kernel_run_portable : shot_kernel_choose ()) (&job);
    }
  g_assert_cmpmem (outputs[0], sizeof outputs[0], outputs[1], sizeof outputs[1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/nets/locator", Reference, NULL, set_up, test_locator, tear_down);
  g_test_add ("/nets/inspector", Reference, NULL, set_up, test_inspector, tear_down);
  g_test_add_func ("/nets/kernels-agree", test_kernels_agree);
  return g_test_run ();
}
