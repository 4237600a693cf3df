#include "draw/crucible/scene.h"

#include "draw/shapes.h"

#define MARGIN 24
#define TITLE_HEIGHT 40
#define NARROWEST 600
/* A map is scaled by a whole number, to about this many pixels along its longer side. */
#define USUAL_SIDE 1200
#define LARGEST_SCALE 48

typedef struct
{
  const CrucibleScene *scene;
  const char *title;
  CrucibleViewport viewport;
} Picture;

static void
draw_picture (cairo_t *cr, const DrawTheme *theme, gconstpointer data)
{
  const Picture *picture = data;
  const CrucibleViewport *viewport = &picture->viewport;
  double width = viewport->width - 2 * MARGIN;

  draw_set_colour (cr, theme->foreground, 1);
  draw_text (cr, picture->title, MARGIN, MARGIN + TITLE_HEIGHT / 4.0,
             (DrawTextStyle){ .size = 20, .bold = TRUE, .max_width = width });
  crucible_draw_scene (cr, theme, picture->scene, viewport);
  cairo_translate (cr, MARGIN, viewport->height - MARGIN - CRUCIBLE_LEGEND_HEIGHT / 2.0);
  crucible_draw_legend (cr, theme, picture->scene, width);
}

GBytes *
crucible_draw_export (const CrucibleScene *scene,
                      const char *title,
                      DrawFormat format,
                      GError **error)
{
  const CrucibleMap *map = scene->map;
  int scale = CLAMP (USUAL_SIDE / MAX (map->width, map->height), 1, LARGEST_SCALE);
  int width = MAX (map->width * scale, NARROWEST) + 2 * MARGIN;
  int height = map->height * scale + TITLE_HEIGHT + CRUCIBLE_LEGEND_HEIGHT + 2 * MARGIN;
  Picture picture = { scene, title, { MARGIN, MARGIN + TITLE_HEIGHT, scale, width, height, 1 } };

  return draw_export (format, width, height, draw_picture, &picture, error);
}
