#include "levels.h"

#include "core/water/document/edit.h"
#include "draw/water/arrow.h"
#include "draw/water/pour.h"

#include <math.h>

#define SIDE 400

static void
test_layout (void)
{
  g_autoptr (WaterDocument) document = test_level_new ("aab;bba-;--;-----;---;---;---");
  DrawTheme theme = draw_theme_get (FALSE, FALSE);
  DrawWaterStyle style = draw_water_style (&theme, document);
  DrawWaterLayout layout;

  for (int width = 120; width < 2000; width += 170)
    {
      draw_water_layout (&layout, &style, &document->level, &document->rows, width, SIDE);
      for (guint i = 0; i < document->level.n_bottles; i++)
        {
          double height = draw_water_cell_height (&style, document->level.bottles[i].capacity);

          g_assert_cmpfloat (MIN (layout.cells[i].x, layout.cells[i].y), >=, -0.001);
          g_assert_cmpfloat ((layout.cells[i].x + DRAW_WATER_CELL_WIDTH) * layout.unit, <,
                             width + 1);
          g_assert_cmpfloat ((layout.cells[i].y + height) * layout.unit, <, SIDE + 1);
        }
    }

  for (int layer = 0; layer < 5; layer++)
    g_assert_cmpint (
        draw_water_cell_find_layer (
            &style, 5, DRAW_WATER_CELL_ABOVE + draw_water_bottle_surface (&style, 5, layer + 0.5)),
        ==, layer);
}

/* How much of the picture red covers at that moment of a pour. */
static double
measure_red (const WaterDocument *document, double progress)
{
  DrawTheme theme = draw_theme_get (FALSE, FALSE);
  DrawWaterStyle style = draw_water_style (&theme, document);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 2 * SIDE, 2 * SIDE);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  cairo_t *cr = cairo_create (surface);
  DrawWaterLayout layout;
  int count = 0;

  draw_water_layout (&layout, &style, &document->level, &document->rows, SIDE, SIDE);
  cairo_translate (cr, SIDE / 2.0, SIDE / 2.0);
  cairo_scale (cr, layout.unit, layout.unit);
  draw_water_pour (cr, &style, &layout, &(DrawWaterCovers){ &document->level },
                   (WaterPour){ { 0, 2 }, 2 }, progress);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);

  cairo_surface_flush (surface);
  for (int i = 0; i < 4 * SIDE * SIDE; i++)
    count += (pixels[i] >> 16 & 0xff) > (pixels[i] >> 8 & 0xff) + 60;
  cairo_surface_destroy (surface);
  return count;
}

static void
test_volume_is_kept (void)
{
  g_autoptr (WaterDocument) document = test_level_new ("BBRR;RRBB;;");
  double at_rest = measure_red (document, 0);

  g_assert_cmpfloat (at_rest, >, 1000);
  for (int tenth = 1; tenth <= 10; tenth++)
    g_assert_cmpfloat (fabs (measure_red (document, tenth / 10.0) / at_rest - 1), <, 0.4);
}

static void
check_arrow (const DrawWaterLayout *layout, WaterMove move)
{
  DrawWaterCurve arc = draw_water_arrow_find (layout, move);

  for (int step = 0; step <= 200; step++)
    {
      DrawWaterPoint point = draw_water_curve_at (arc, step / 200.0);

      g_assert_true (point.x > 0 && point.x < layout->width && point.y > -0.05);
      for (guint i = 0; i < layout->n_bottles; i++)
        g_assert_true (fabs (point.x - layout->numbers[i].x) > 0.33 ||
                       fabs (point.y - layout->numbers[i].y) > 0.23);
    }
}

/* On a board that only just holds its rows, of any number. */
static void
test_arrow_crosses_no_number (void)
{
  g_autoptr (WaterDocument) document = test_level_new ("aaaa;;;;;;;;;;");
  DrawTheme theme = draw_theme_get (FALSE, FALSE);
  DrawWaterStyle style = draw_water_style (&theme, document);
  DrawWaterLayout layout;

  for (guint n_rows = 1; n_rows <= 4; n_rows++)
    {
      WaterRows rows = water_edit_even_rows (11, n_rows);

      draw_water_layout (&layout, &style, &document->level, &rows, rows.lengths[0] * 48,
                         n_rows * 166 + 10);
      for (guint8 from = 0; from < 11; from++)
        for (guint8 to = 0; to < 11; to++)
          if (from != to)
            check_arrow (&layout, (WaterMove){ from, to });
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/draw/layout", test_layout);
  g_test_add_func ("/water/draw/volume-is-kept", test_volume_is_kept);
  g_test_add_func ("/water/draw/arrow-crosses-no-number", test_arrow_crosses_no_number);
  return g_test_run ();
}
