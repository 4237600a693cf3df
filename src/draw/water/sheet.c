#include "draw/water/sheet.h"

#include "core/water/document/play.h"
#include "core/water/rules/rules.h"
#include "core/water/wording/obstacle-wording.h"
#include "core/water/wording/wording.h"
#include "draw/shape.h"
#include "draw/text.h"
#include "draw/water/board.h"
#include "draw/water/bottle.h"
#include "draw/water/cover.h"
#include "draw/water/layout.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 32
#define TITLE_HEIGHT 56
#define BOARD_HEIGHT 520
#define CARD_WIDTH 132
#define CARD_HEIGHT 194
#define CARD_GAP 10
#define CARD_CAPTION 30
#define LONE_BOARD_WIDTH 330
#define LONE_BOARD_HEIGHT 310

typedef struct
{
  const WaterDocument *document;
  const WaterSolution *solution;
  guint n_before;
  gboolean symbols;
  guint n_moves;
  guint columns;
  int width;
} Sheet;

/* The step and its colour, the two bottles as they stand before it, and their numbers. */
static void
draw_card (cairo_t *cr,
           const DrawWaterStyle *style,
           const WaterLevel *position,
           WaterMove move,
           guint step)
{
  const WaterBottle *pair[] = { &position->bottles[move.from], &position->bottles[move.to] };
  g_autofree char *colour =
      water_palette_dup_label (style->palette, water_rules_pouring_colour (position, move.from));
  g_autofree char *lifted = water_obstacle_wording_lifted (position, move, TRUE);
  g_autofree char *caption = g_strdup_printf ("%u. %s", step, colour);
  g_autofree char *amount = g_strdup_printf ("×%u", water_rules_measure_pour (position, move));
  g_autofree char *numbers = g_strdup_printf ("%u → %u", move.from + 1, move.to + 1);
  double tallest = draw_water_bottle_height (style, MAX (pair[0]->capacity, pair[1]->capacity));
  double floor = CARD_HEIGHT - 50, unit = MIN (32, (floor - CARD_CAPTION - 6) / tallest);

  draw_shape_rounded_rectangle (cr, 0.5, 0.5, CARD_WIDTH - 1, CARD_HEIGHT - 1, 12);
  draw_colour_set (cr, style->theme.dark ? 0x363636 : 0xffffff, 1);
  cairo_fill_preserve (cr);
  draw_colour_set (cr, style->theme.foreground, 0.15);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  draw_colour_set (cr, style->theme.foreground, 1);
  draw_text (cr, caption, 10, 17, (DrawTextStyle){ .size = 13, .max_width = CARD_WIDTH - 48 });
  draw_text (cr, amount, CARD_WIDTH - 10, 17,
             (DrawTextStyle){ .size = 15, .bold = TRUE, .align = 1 });
  draw_text (cr, numbers, CARD_WIDTH / 2.0, CARD_HEIGHT - 32,
             (DrawTextStyle){ .size = 22, .bold = TRUE, .align = 0.5 });
  draw_colour_set (cr, style->theme.success, 1);
  draw_text (
      cr, lifted != NULL ? lifted : "", CARD_WIDTH / 2.0, CARD_HEIGHT - 12,
      (DrawTextStyle){ .size = 12, .bold = TRUE, .align = 0.5, .max_width = CARD_WIDTH - 12 });

  for (int i = 0; i < 2; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, CARD_WIDTH / 2.0 + (i == 0 ? -27 : 27), floor);
      cairo_scale (cr, unit, unit);
      cairo_translate (cr, 0, -draw_water_bottle_height (style, pair[i]->capacity));
      draw_water_bottle (cr, style, pair[i], (DrawWaterPose){ 0 });
      draw_water_cover (cr, style, &(DrawWaterCovers){ position, G_MAXUINT64 },
                        i == 0 ? move.from : move.to);
      cairo_restore (cr);
    }
}

static void
draw_sheet (cairo_t *cr, const DrawTheme *theme, gconstpointer data)
{
  const Sheet *sheet = data;
  DrawWaterStyle style = draw_water_style (theme, sheet->document);
  g_autofree char *title = sheet->solution != NULL ? water_wording_verdict (sheet->solution) : NULL;
  WaterLevel position;

  style.symbols = sheet->symbols || water_palette_has_lookalikes (style.palette);
  water_play_get_position (sheet->document, &position);

  draw_colour_set (cr, theme->foreground, 1);
  if (draw_figure_shows (cr, 0, TITLE_HEIGHT))
    draw_text (cr, title != NULL ? title : _ ("Water Sort"), sheet->width / 2.0, MARGIN + 8,
               (DrawTextStyle){ .size = 26, .bold = TRUE, .align = 0.5 });
  cairo_save (cr);
  cairo_translate (cr, MARGIN, TITLE_HEIGHT);
  if (draw_figure_shows (cr, 0, BOARD_HEIGHT))
    draw_water_board (cr, &style, &position, &sheet->document->rows, sheet->width - 2 * MARGIN,
                      BOARD_HEIGHT - CARD_GAP);
  cairo_restore (cr);

  for (guint i = 0; sheet->solution != NULL && i < sheet->n_moves; i++)
    {
      guint row = i / sheet->columns, column = i % sheet->columns;
      double top = TITLE_HEIGHT + BOARD_HEIGHT + row * (CARD_HEIGHT + CARD_GAP);

      cairo_save (cr);
      cairo_translate (cr, MARGIN + column * (CARD_WIDTH + CARD_GAP), top);
      if (draw_figure_shows (cr, 0, CARD_HEIGHT))
        draw_card (cr, &style, &position, sheet->solution->moves[i], sheet->n_before + i + 1);
      cairo_restore (cr);
      water_rules_pour (&position, sheet->solution->moves[i]);
    }
}

/* The bottles, without the room on either side of them. */
static cairo_rectangle_t
find_subject (const Sheet *sheet)
{
  const WaterDocument *document = sheet->document;
  DrawTheme theme = draw_theme_get (FALSE, FALSE);
  DrawWaterStyle style = draw_water_style (&theme, document);
  DrawWaterLayout layout;
  double left = sheet->width / 2.0, top = BOARD_HEIGHT / 2.0;

  draw_water_layout (&layout, &style, &document->level, &document->rows, sheet->width - 2 * MARGIN,
                     BOARD_HEIGHT - CARD_GAP);
  for (guint i = 0; i < document->level.n_bottles; i++)
    {
      left = fmin (left, MARGIN + layout.cells[i].x * layout.unit);
      top = fmin (top, layout.cells[i].y * layout.unit);
    }
  return (cairo_rectangle_t){ left, TITLE_HEIGHT + top, sheet->width - 2 * left,
                              BOARD_HEIGHT - 2 * top };
}

DrawFigure *
draw_water_sheet (const WaterDocument *document,
                  const WaterSolution *solution,
                  guint n_before,
                  gboolean symbols,
                  DrawFormat format)
{
  Sheet sheet = { document, solution, n_before, symbols, solution != NULL ? solution->n_moves : 0 };
  DrawFigure fields = {
    .draw = draw_sheet,
    .rows_from = TITLE_HEIGHT + BOARD_HEIGHT,
    .row_height = CARD_HEIGHT + CARD_GAP,
  };
  guint rows;

  /* A PDF has as many columns as fit the paper. An image takes as many as keep it about square. */
  sheet.columns = format == DRAW_FORMAT_PDF ? 7 : MAX (6, (guint) ceil (sqrt (sheet.n_moves)));
  sheet.width = 2 * MARGIN + sheet.columns * (CARD_WIDTH + CARD_GAP) - CARD_GAP;
  rows = (sheet.n_moves + sheet.columns - 1) / sheet.columns;
  fields.width = sheet.width;
  fields.height = fields.rows_from + rows * fields.row_height + MARGIN;
  fields.subject = find_subject (&sheet);
  return draw_figure_new (fields, &sheet, sizeof sheet);
}

static void
draw_lone_card (cairo_t *cr, const DrawTheme *theme, gconstpointer data)
{
  const DrawWaterSheetCard *card = data;
  DrawWaterStyle style = draw_water_style (theme, card->document);

  style.symbols = card->symbols;
  if (card->step > 0)
    draw_card (cr, &style, &card->position, card->move, card->step);
  else
    draw_water_board (cr, &style, &card->position, &card->document->rows, LONE_BOARD_WIDTH,
                      LONE_BOARD_HEIGHT);
}

DrawFigure *
draw_water_sheet_card (const DrawWaterSheetCard *card)
{
  DrawFigure fields = { card->step > 0 ? CARD_WIDTH : LONE_BOARD_WIDTH,
                        card->step > 0 ? CARD_HEIGHT : LONE_BOARD_HEIGHT, draw_lone_card };

  return draw_figure_new (fields, card, sizeof *card);
}
