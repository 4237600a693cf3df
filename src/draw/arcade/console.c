#include "draw/arcade/console.h"

#include <pango/pangocairo.h>

#define MARGIN 12
#define COLUMNS 96
#define FONT_SIZE 14
#define WIDTH 840
#define LINE_HEIGHT 18
/* A cairo image is at most 32,767 pixels tall. */
#define MOST_LINES 1800
#define THUMBNAIL_LINES 8

typedef struct
{
  const char *text;
} Console;

static const char *
find_line_end (const char *line)
{
  for (int i = 0; i < COLUMNS && *line != '\0' && *line != '\n'; i++)
    line = g_utf8_next_char (line);
  return line;
}

static const char *
find_next_line (const char *line)
{
  const char *end = find_line_end (line);

  return end + (*end == '\n');
}

static void
draw_console (cairo_t *cr, const DrawTheme *theme, gconstpointer data)
{
  const Console *console = data;
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_from_string ("Monospace");
  int y = MARGIN;

  pango_font_description_set_absolute_size (font, FONT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);

  draw_colour_set (cr, theme->foreground, 1);
  for (const char *line = console->text; *line != '\0';
       line = find_next_line (line), y += LINE_HEIGHT)
    if (draw_figure_shows (cr, y, y + LINE_HEIGHT))
      {
        pango_layout_set_text (layout, line, (int) (find_line_end (line) - line));
        cairo_move_to (cr, MARGIN, y);
        pango_cairo_show_layout (cr, layout);
      }
}

DrawFigure *
draw_arcade_console_export (const char *text)
{
  Console console = { text };
  DrawFigure fields = {
    .width = WIDTH,
    .draw = draw_console,
    .subject = { 0, 0, WIDTH / 4.0, MARGIN + THUMBNAIL_LINES * LINE_HEIGHT },
    .rows_from = MARGIN,
    .row_height = LINE_HEIGHT,
  };
  int n_lines = 0;

  for (const char *line = text; *line != '\0'; line = find_next_line (line))
    n_lines++;
  for (; n_lines > MOST_LINES; n_lines--)
    console.text = find_next_line (console.text);
  fields.height = 2 * MARGIN + MAX (n_lines, 1) * LINE_HEIGHT;
  return draw_figure_new (fields, &console, sizeof console);
}
