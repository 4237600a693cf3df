#include "draw/figure.h"

#include <math.h>

typedef struct
{
  const DrawFigure *whole;
  cairo_rectangle_t part;
  double scale;
} Thumbnail;

DrawFigure *
draw_figure_new (DrawFigure fields, gconstpointer data, gsize size)
{
  DrawFigure *self = g_malloc (sizeof *self + size);

  *self = fields;
  self->data = memcpy (self + 1, data, size);
  return self;
}

void
draw_figure_part (cairo_t *cr,
                  const DrawTheme *theme,
                  const DrawFigure *self,
                  cairo_rectangle_t part)
{
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, part.width, part.height);
  cairo_clip (cr);
  cairo_translate (cr, -part.x, -part.y);
  self->draw (cr, theme, self->data);
  cairo_restore (cr);
}

static void
draw_thumbnail (cairo_t *cr, const DrawTheme *theme, gconstpointer data)
{
  const Thumbnail *thumbnail = data;

  cairo_scale (cr, thumbnail->scale, thumbnail->scale);
  draw_figure_part (cr, theme, thumbnail->whole, thumbnail->part);
}

DrawFigure *
draw_figure_new_thumbnail (const DrawFigure *self, int width, int height)
{
  cairo_rectangle_t all = { 0, 0, self->width, self->height };
  cairo_rectangle_t part = self->subject.width > 0 ? self->subject : all;
  Thumbnail thumbnail = { self, part, fmin (width / part.width, height / part.height) };

  return draw_figure_new ((DrawFigure){ MAX (1, (int) round (part.width * thumbnail.scale)),
                                        MAX (1, (int) round (part.height * thumbnail.scale)),
                                        draw_thumbnail },
                          &thumbnail, sizeof thumbnail);
}

gboolean
draw_figure_shows (cairo_t *cr, double top, double bottom)
{
  double left, right, from, to;

  cairo_clip_extents (cr, &left, &from, &right, &to);
  return bottom > from + 1 && top < to - 1;
}
