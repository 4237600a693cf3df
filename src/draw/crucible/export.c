#include "draw/crucible/export.h"
#include "draw/crucible/legend.h"
#include "draw/crucible/map.h"
#include "draw/crucible/viewport.h"
#include "draw/text.h"

#define MARGIN 24
#define TITLE_HEIGHT 40
#define NARROWEST 600
/* A map is scaled by a whole number, to about this many pixels along its longer side. */
#define USUAL_SIDE 1200
#define LARGEST_SCALE 48

typedef struct
{
  const DrawCrucibleScene *scene;
  const char *title;
  DrawCrucibleViewport viewport;
} Picture;

static void
draw_exported (cairo_t *cr, const DrawTheme *theme, gconstpointer data)
{
  const Picture *figure = data;
  const DrawCrucibleViewport *viewport = &figure->viewport;
  double width = viewport->width - 2 * MARGIN;

  draw_colour_set (cr, theme->foreground, 1);
  draw_text (cr, figure->title, MARGIN, MARGIN + TITLE_HEIGHT / 4.0,
             (DrawTextStyle){ .size = 20, .bold = TRUE, .max_width = width });
  draw_crucible_map (cr, theme, figure->scene, viewport);
  cairo_translate (cr, MARGIN, viewport->height - MARGIN - DRAW_CRUCIBLE_LEGEND_HEIGHT / 2.0);
  draw_crucible_legend (cr, theme, figure->scene, width);
}

DrawFigure *
draw_crucible_export (const DrawCrucibleScene *scene, const char *title)
{
  const CrucibleMap *map = scene->map;
  int scale = CLAMP (USUAL_SIDE / MAX (map->width, map->height), 1, LARGEST_SCALE);
  int width = MAX (map->width * scale, NARROWEST) + 2 * MARGIN;
  int height = map->height * scale + TITLE_HEIGHT + DRAW_CRUCIBLE_LEGEND_HEIGHT + 2 * MARGIN;
  Picture figure = { scene, title, { MARGIN, MARGIN + TITLE_HEIGHT, scale, width, height, 1 } };
  cairo_rectangle_t subject = { MARGIN, MARGIN + TITLE_HEIGHT, map->width * scale,
                                map->height * scale };

  return draw_figure_new ((DrawFigure){ width, height, draw_exported, subject }, &figure,
                          sizeof figure);
}
