/* Random pixels hold no bottles, and would test only the first stages. So the input paints: after
 * the picture's size, each few bytes are a row of striped boxes, or a patch of raw pixels. */
#include "core/base/random.h"
#include "core/water/document/picture-reading.h"
#include "core/water/screenshot/read.h"
#include "support.h"

typedef struct
{
  guint8 x, y, width, n_layers, pitch, n_boxes, gap, n_colours, style, seed;
} Stroke;

#define MAX_STROKES 4

typedef struct
{
  guint8 width, height, shape, n_strokes;
  Stroke strokes[MAX_STROKES];
} Painting;

static void
fill (SolventPixels *pixels, int left, int top, int width, int height, guint32 rgb)
{
  for (int y = MAX (top, 0); y < MIN (top + height, pixels->height); y++)
    for (int x = MAX (left, 0); x < MIN (left + width, pixels->width); x++)
      for (int c = 0; c < 3; c++)
        pixels->rgb[(y * pixels->width + x) * 3 + c] = rgb >> 8 * c;
}

/* A crude question mark, seven squares high. */
static void
mark (SolventPixels *pixels, int x, int y, int unit)
{
  static const char picture[] = "######"
                                "#...##"
                                "....##"
                                "..###."
                                "..##.."
                                "......"
                                "..##..";

  for (int i = 0; picture[i] != '\0'; i++)
    if (picture[i] == '#')
      fill (pixels, x + (i % 6 - 3) * unit * 2 / 3, y + (2 * (i / 6) - 7) * unit / 2, unit, unit,
            0xffffff);
}

static void
paint_boxes (SolventPixels *pixels, const Stroke *stroke)
{
  SolventRandom random = { stroke->seed };
  int width = 8 + stroke->width % 24, n_layers = 1 + stroke->n_layers % 18;
  int pitch = 3 + stroke->pitch / 3 / n_layers, top = stroke->y * pixels->height / 400 - 8;

  for (int box = 0; box <= stroke->n_boxes % 32; box++)
    {
      int left = stroke->x / 4 - 8 + box * (width + stroke->gap % 16);
      int n_empty = stroke->style & 1 ? (int) solvent_random_below (&random, n_layers + 1) : 0;

      fill (pixels, left - 1, top - 4, width + 2, n_layers * pitch + 5, 0xc0c0c0);
      fill (pixels, left, top - 4, width, n_layers * pitch + 4, 0);
      for (int layer = n_empty; layer < n_layers; layer++)
        {
          guint32 colour =
              solvent_random_below (&random, 2 + stroke->n_colours * stroke->n_colours / 1024);

          fill (pixels, left, top + layer * pitch, width, pitch, colour * 0x9e3779 + 0x303030);
          if (stroke->style & 2 && colour == 0)
            mark (pixels, left + width / 2, top + layer * pitch + pitch / 2, pitch / 10);
        }
    }
}

static void
check (const WaterPictureReading *shot, const SolventPixels *pixels)
{
  guint n_placed = 0;

  g_assert_cmpuint (shot->level.n_bottles, <=, WATER_MAX_BOTTLES);
  g_assert_cmpuint (shot->n_colours, <=, WATER_MAX_COLOURS);
  for (guint row = 0; row < shot->n_rows; row++)
    {
      g_assert_cmpuint (shot->row_lengths[row], >, 0);
      n_placed += shot->row_lengths[row];
    }
  g_assert_cmpuint (n_placed, ==, shot->level.n_bottles);
  for (guint i = 0; i < shot->level.n_bottles; i++)
    {
      const WaterBottle *bottle = &shot->level.bottles[i];
      const WaterBox *box = &shot->boxes[i];

      g_assert_true (bottle->capacity >= 1 && bottle->capacity <= WATER_MAX_LAYERS);
      g_assert_cmpuint (bottle->height, <=, bottle->capacity);
      g_assert_cmpuint (shot->doubtful[i] >> bottle->capacity, ==, 0);
      g_assert_true (box->x >= 0 && box->width > 0 && box->x + box->width <= pixels->width);
      g_assert_true (box->y >= 0 && box->height > 0 && box->y + box->height <= pixels->height);
      for (int layer = 0; layer < WATER_MAX_LAYERS; layer++)
        {
          WaterColour colour = bottle->layers[layer];

          g_assert_true ((colour == WATER_EMPTY) == (layer >= bottle->height));
          g_assert_true (colour <= shot->n_colours || colour == WATER_HIDDEN);
        }
    }
}

/* The input overlays a random stream that its first bytes seed, so that even a short one paints. */
static void
expand (const uint8_t *data, size_t size, guint8 *bytes, gsize count)
{
  SolventRandom random = { 0 };

  memcpy (&random.state, data, MIN (size, 4));
  for (gsize i = 0; i < count; i++)
    bytes[i] = solvent_random_next (&random) ^ (i + 4 < size ? data[i + 4] : 0);
}

static SolventPixels *
paint (const Painting *painting, const uint8_t *data, size_t size)
{
  /* Small, since the fuzzer slows the reader many times over. */
  int width = 1 + painting->width * 5 / 8, height = 1 + painting->height / 2;
  SolventPixels *pixels;

  /* Now and then a strip, long enough to be scaled down. */
  if (painting->shape == 0)
    pixels = solvent_pixels_new (64 * width, 1 + height % 8);
  else if (painting->shape == 1)
    pixels = solvent_pixels_new (1 + width % 8, 64 * height);
  else
    pixels = solvent_pixels_new (width, height);

  for (int i = 0; i <= painting->n_strokes % MAX_STROKES; i++)
    {
      const Stroke *stroke = &painting->strokes[i];

      if (stroke->style < 224)
        paint_boxes (pixels, stroke);
      for (int j = 0; stroke->style >= 224 && j < stroke->width * stroke->pitch; j++)
        fill (pixels, stroke->x + j % stroke->width, stroke->y + j / stroke->width, 1, 1,
              data[j % size] * 0x010307);
    }
  return pixels;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (SolventPixels) pixels = NULL;
  g_autoptr (GError) error = NULL;
  Painting painting;
  g_auto (WaterPictureReading) shot = { 0 };

  if (size == 0)
    return 0;
  expand (data, size, (guint8 *) &painting, sizeof painting);
  pixels = paint (&painting, data, size);
  if (shot_read (pixels, NULL, &shot, &error))
    check (&shot, shot.picture);
  else
    g_assert_nonnull (error);
  return 0;
}
