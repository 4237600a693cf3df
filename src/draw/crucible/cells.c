/* The cells: their colours, and their numbers where there is room. */
#include "draw/crucible/cells.h"

#include "draw/crucible/ink.h"
#include "draw/text.h"

#include <math.h>

#define COST_SHADES 240
#define COST_BAND_SHADES 10
#define FRONTIER_COLOUR 0xffffff
#define UNREACHED_COLOUR 0x55555c
#define SMALLEST_FONT 7
/* Of a bold digit, as a share of the font's size. */
#define DIGIT_WIDTH 0.62
/* An SVG viewer would blur a bitmap, so up to this many cells are drawn there as squares. */
#define MOST_SQUARES 65536

/* Every colour that a cell can have, so that each takes only a look-up. */
enum
{
  SHADE_LOSS = 0,
  SHADE_AHEAD = SHADE_LOSS + CRUCIBLE_MAX_LOSS + 1, /* a loss beyond the frontier */
  SHADE_COST = SHADE_AHEAD + CRUCIBLE_MAX_LOSS + 1,
  SHADE_FRONTIER = SHADE_COST + COST_SHADES,
  SHADE_UNREACHED,
  SHADES,
};

typedef struct
{
  const DrawCrucibleScene *scene;
  DrawColour colours[SHADES];
  guint32 frontier_depth;
} Shader;

static void
shader_init (Shader *self, const DrawCrucibleScene *scene, const DrawTheme *theme)
{
  self->scene = scene;
  self->frontier_depth = MAX (4, scene->highest_cost / 100);
  for (int loss = 0; loss <= CRUCIBLE_MAX_LOSS; loss++)
    {
      self->colours[SHADE_LOSS + loss] = draw_crucible_ink_for_loss (loss);
      self->colours[SHADE_AHEAD + loss] = draw_colour_mix (
          draw_crucible_ink_for_loss (loss), 0x2b2b30, theme->high_contrast ? 0.9 : 0.8);
    }
  /* Every other band is a little darker, which draws contours. */
  for (int shade = 0; shade < COST_SHADES; shade++)
    self->colours[SHADE_COST + shade] =
        draw_colour_mix (draw_crucible_ink_for_cost (shade / (COST_SHADES - 1.0)), 0x000000,
                         shade / COST_BAND_SHADES % 2 == 0 ? 0.1 : 0);
  self->colours[SHADE_FRONTIER] = FRONTIER_COLOUR;
  self->colours[SHADE_UNREACHED] = UNREACHED_COLOUR;
}

static inline int
shade_of (const Shader *self, CruciblePoint cell)
{
  const DrawCrucibleScene *scene = self->scene;
  int loss = crucible_map_loss (scene->map, cell);
  guint32 cost;

  if (scene->costs == NULL || !(scene->show_costs || scene->show_frontier))
    return SHADE_LOSS + loss;

  cost = crucible_costs_at (scene->costs, cell);
  if (scene->show_frontier && cost > scene->frontier)
    return SHADE_AHEAD + loss;
  if (scene->show_frontier && scene->frontier - cost < self->frontier_depth)
    return SHADE_FRONTIER;
  if (!scene->show_costs)
    return SHADE_LOSS + loss;
  if (cost == CRUCIBLE_UNREACHED)
    return SHADE_UNREACHED;
  return SHADE_COST + (int) (cost * (COST_SHADES / (scene->highest_cost + 1.0)));
}

/* One pixel for each cell, scaled up. Where cells are smaller than pixels, one stands for several,
 * picked on a fixed grid so that panning does not make the map shimmer. */
static void
paint_bitmap (cairo_t *cr, const Shader *shader, DrawCrucibleRange range, double pixels_per_cell)
{
  int pitch = (int) ceil (1 / pixels_per_cell);
  CruciblePoint from = { range.from.x / pitch * pitch, range.from.y / pitch * pitch };
  int width = (range.to.x - from.x + pitch - 1) / pitch;
  int height = (range.to.y - from.y + pitch - 1) / pitch;
  cairo_surface_t *bitmap = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (bitmap);
  int stride = cairo_image_surface_get_stride (bitmap) / (int) sizeof *pixels;

  for (int y = 0; pixels != NULL && y < height; y++)
    for (int x = 0; x < width; x++)
      pixels[y * stride + x] = shader->colours[shade_of (
          shader, (CruciblePoint){ from.x + x * pitch, from.y + y * pitch })];
  cairo_surface_mark_dirty (bitmap);

  cairo_rectangle (cr, range.from.x, range.from.y, range.to.x - range.from.x,
                   range.to.y - range.from.y);
  cairo_translate (cr, from.x, from.y);
  cairo_scale (cr, pitch, pitch);
  cairo_set_source_surface (cr, bitmap, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_fill (cr);
  cairo_surface_destroy (bitmap);
}

static void
paint_squares (cairo_t *cr, const Shader *shader, DrawCrucibleRange range)
{
  for (int shade = 0; shade < SHADES; shade++)
    {
      for (int y = range.from.y; y < range.to.y; y++)
        for (int x = range.from.x; x < range.to.x; x++)
          if (shade_of (shader, (CruciblePoint){ x, y }) == shade)
            cairo_rectangle (cr, x, y, 1, 1);
      draw_colour_set (cr, shader->colours[shade], 1);
      cairo_fill (cr);
    }
}

static void
draw_grid (cairo_t *cr,
           const DrawTheme *theme,
           const DrawCrucibleViewport *viewport,
           DrawCrucibleRange range)
{
  double left = viewport->x + range.from.x * viewport->scale;
  double top = viewport->y + range.from.y * viewport->scale;
  double width = (range.to.x - range.from.x) * viewport->scale;
  double height = (range.to.y - range.from.y) * viewport->scale;

  draw_colour_set (cr, DRAW_CRUCIBLE_OUTLINE_COLOUR, theme->high_contrast ? 1 : 0.3);
  for (int x = 1; x < range.to.x - range.from.x; x++)
    cairo_rectangle (cr, round (left + x * viewport->scale), round (top), 1, round (height));
  cairo_fill (cr);
  for (int y = 1; y < range.to.y - range.from.y; y++)
    cairo_rectangle (cr, round (left), round (top + y * viewport->scale), round (width), 1);
  cairo_fill (cr);
}

static gboolean
numbers_are_costs (const DrawCrucibleScene *scene)
{
  return scene->costs != NULL && scene->show_costs;
}

/* 0 where a cell is too small for its number. */
static double
font_size (const DrawCrucibleScene *scene, const DrawCrucibleViewport *viewport)
{
  double digits = floor (log10 (MAX (scene->highest_cost, 10))) + 1;
  double size = fmax (round (viewport->scale / (digits + 0.3)), SMALLEST_FONT);

  if (!numbers_are_costs (scene))
    return round ((viewport->scale < 28 ? 0.56 : 0.44) * viewport->scale);
  return digits * DIGIT_WIDTH * size < viewport->scale - 2 ? size : 0;
}

/* Pango would lay out each of some thousands of numbers, where ASCII digits need no layout. */
static void
choose_font (cairo_t *cr, const DrawCrucibleScene *scene, const DrawCrucibleViewport *viewport)
{
  cairo_select_font_face (cr, "Cantarell", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, fmax (font_size (scene, viewport), 1));
}

void
draw_crucible_cells_number (cairo_t *cr,
                            const DrawCrucibleScene *scene,
                            const DrawCrucibleViewport *viewport,
                            CruciblePoint cell)
{
  guint32 number = numbers_are_costs (scene) ? crucible_costs_at (scene->costs, cell)
                                             : (guint32) crucible_map_loss (scene->map, cell);
  cairo_text_extents_t box;
  char text[16];

  if (number == CRUCIBLE_UNREACHED || font_size (scene, viewport) == 0)
    return;
  g_snprintf (text, sizeof text, "%u", number);
  cairo_text_extents (cr, text, &box);
  cairo_move_to (cr, draw_crucible_viewport_x (viewport, cell) - box.x_bearing - box.width / 2,
                 draw_crucible_viewport_y (viewport, cell) - box.y_bearing - box.height / 2);
  cairo_show_text (cr, text);
  cairo_new_path (cr);
}

static void
draw_numbers (cairo_t *cr,
              const DrawTheme *theme,
              const Shader *shader,
              const DrawCrucibleViewport *viewport,
              DrawCrucibleRange range)
{
  DrawColour inks[SHADES];

  for (int shade = 0; shade < SHADES; shade++)
    inks[shade] = draw_colour_mix (shader->colours[shade], draw_colour_ink (shader->colours[shade]),
                                   theme->high_contrast ? 1 : 0.8);
  for (int y = range.from.y; y < range.to.y; y++)
    for (int x = range.from.x; x < range.to.x; x++)
      {
        draw_colour_set (cr, inks[shade_of (shader, (CruciblePoint){ x, y })], 1);
        draw_crucible_cells_number (cr, shader->scene, viewport, (CruciblePoint){ x, y });
      }
}

void
draw_crucible_cells (cairo_t *cr,
                     const DrawTheme *theme,
                     const DrawCrucibleScene *scene,
                     const DrawCrucibleViewport *viewport)
{
  DrawCrucibleRange range = draw_crucible_viewport_range (viewport, scene->map);
  int count = (range.to.x - range.from.x) * (range.to.y - range.from.y);
  Shader shader;

  if (count == 0)
    return;
  shader_init (&shader, scene, theme);

  cairo_save (cr);
  cairo_translate (cr, viewport->x, viewport->y);
  cairo_scale (cr, viewport->scale, viewport->scale);
  if (count <= MOST_SQUARES &&
      cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_SVG)
    paint_squares (cr, &shader, range);
  else
    paint_bitmap (cr, &shader, range, viewport->scale * viewport->density);
  cairo_restore (cr);

  if (viewport->scale >= DRAW_CRUCIBLE_DETAIL_SCALE)
    {
      choose_font (cr, scene, viewport); /* which the layers above go on using */
      draw_grid (cr, theme, viewport, range);
      draw_numbers (cr, theme, &shader, viewport, range);
    }
}
