#include "draw/paper.h"

#include "draw/text.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 36
#define FOOT_HEIGHT 18

typedef struct
{
  double scale;
  int n_rows;
  int rows_on_first;
  int rows_a_page;
} Plan;

static Plan
make_plan (const DrawPaper *self, const DrawFigure *figure)
{
  double width = fmax (self->width - 2 * MARGIN, 1);
  double height = fmax (self->height - 2 * MARGIN - FOOT_HEIGHT, 1);
  int row = figure->row_height;
  int unbroken = row > 0 ? figure->rows_from + row : figure->height;
  Plan plan = { fmin (1, fmin (width / figure->width, height / unbroken)), .rows_a_page = 1 };

  if (row > 0)
    {
      plan.n_rows = (figure->height - figure->rows_from) / row;
      plan.rows_on_first = MAX (1, (int) ((height / plan.scale - figure->rows_from) / row));
      plan.rows_a_page = MAX (1, (int) (height / plan.scale / row));
    }
  return plan;
}

int
draw_paper_count_pages (const DrawPaper *self, const DrawFigure *figure)
{
  Plan plan = make_plan (self, figure);

  return 1 + (MAX (plan.n_rows - plan.rows_on_first, 0) + plan.rows_a_page - 1) / plan.rows_a_page;
}

/* Where in the figure @page ends. */
static int
find_end (const Plan *plan, const DrawFigure *figure, int page)
{
  int rows = plan->rows_on_first + page * plan->rows_a_page;

  return rows < plan->n_rows ? figure->rows_from + rows * figure->row_height : figure->height;
}

static void
draw_foot (cairo_t *cr, const DrawPaper *self, int page, int n_pages)
{
  g_autofree char *number = g_strdup_printf (_ ("Page %d of %d"), page + 1, n_pages);
  double y = self->height - MARGIN - FOOT_HEIGHT / 4.0;

  if (self->title != NULL)
    draw_text (cr, self->title, MARGIN, y,
               (DrawTextStyle){ .size = 9, .max_width = self->width * 0.6 });
  if (n_pages > 1)
    draw_text (cr, number, self->width - MARGIN, y, (DrawTextStyle){ .size = 9, .align = 1 });
}

void
draw_paper_page (cairo_t *cr, const DrawPaper *self, const DrawFigure *figure, int page)
{
  Plan plan = make_plan (self, figure);
  DrawTheme theme = draw_theme_get (FALSE, FALSE);
  int top = page > 0 ? find_end (&plan, figure, page - 1) : 0;

  theme.background = 0xffffff;
  cairo_save (cr);
  draw_colour_set (cr, theme.foreground, 1);
  draw_foot (cr, self, page, draw_paper_count_pages (self, figure));
  cairo_translate (cr, (self->width - figure->width * plan.scale) / 2, MARGIN);
  cairo_scale (cr, plan.scale, plan.scale);
  draw_figure_part (
      cr, &theme, figure,
      (cairo_rectangle_t){ 0, top, figure->width, find_end (&plan, figure, page) - top });
  cairo_restore (cr);
}
