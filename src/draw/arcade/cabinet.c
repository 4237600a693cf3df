#include "draw/arcade/cabinet.h"

#include "draw/arcade/segments.h"
#include "draw/shape.h"
#include "draw/text.h"

#include <glib/gi18n.h>
#include <math.h>

#define BODY_COLOUR 0x23213a
#define GLASS_COLOUR 0x0b0a18
#define WALL_COLOUR 0x4b4a78
#define PADDLE_COLOUR 0x7df3ff
#define SCORE_COLOUR 0xffc247
#define BLOCKS_COLOUR 0x6ee7b7
#define CAPTION_COLOUR 0xb9b6d9
#define WON_COLOUR 0x8ff0a4
#define LOST_COLOUR 0xff8a7a

#define LARGEST_TILE 64
/* Below this size, or above this count, tiles are plain pixels. */
#define SMALLEST_SHAPED_TILE 4
#define MOST_SHAPED_TILES 16384
#define EXPORT_SIDE 1000
#define DIGIT_HEIGHT 0.42 /* of the scoreboard's */
#define HINT_WIDTH 280

DrawArcadeCabinetLayout
draw_arcade_cabinet_layout (const ArcadeScreen *screen, double width, double height)
{
  int columns = MAX (screen->width, 1), rows = MAX (screen->height, 1);
  double margin = round (CLAMP (fmin (width, height) * 0.03, 6, 18));
  double board = round (CLAMP (fmin (width * 0.09, height * 0.12), 40, 68));
  double tile = fmin ((width - 2 * margin) / columns, (height - board - 3 * margin) / rows);
  double inner_width, inner_height, x, y;

  /* Whole pixels keep the grid even, where that does not cost much of the size. */
  tile = CLAMP (tile >= 10 ? floor (tile) : tile, 0.01, LARGEST_TILE);
  inner_width = fmax (columns * tile, fmin (width - 2 * margin, 5.5 * board));
  inner_height = fmax (rows * tile, fmin (height - board - 3 * margin, 2.5 * board));
  x = round ((width - inner_width) / 2);
  y = round ((height - inner_height - board - margin) / 2);

  return (DrawArcadeCabinetLayout){
    .body = { x - margin, y - margin, inner_width + 2 * margin, inner_height + board + 3 * margin },
    .scoreboard = { x, y, inner_width, board },
    .screen = { x + round ((inner_width - columns * tile) / 2),
                y + board + margin + round ((inner_height - rows * tile) / 2), columns * tile,
                rows * tile },
    .tile = tile,
  };
}

DrawArcadeCabinet
draw_arcade_cabinet_for_game (const ArcadeGame *game)
{
  DrawArcadeCabinet cabinet = { &game->screen, arcade_game_get_score (game) };

  cabinet.title_colour = game->phase == ARCADE_WON ? WON_COLOUR : LOST_COLOUR;
  if (game->phase == ARCADE_WON)
    cabinet.title = _ ("You Win");
  else if (game->phase == ARCADE_LOST)
    cabinet.title = _ ("Game Over");
  else if (game->phase == ARCADE_STUCK)
    cabinet.title = _ ("Stuck");
  else if (game->phase == ARCADE_FAULTED)
    cabinet.title = _ ("Fault");
  return cabinet;
}

static void
fill_panel (cairo_t *cr, cairo_rectangle_t box, double radius, DrawColour colour, double alpha)
{
  draw_shape_rounded_rectangle (cr, box.x, box.y, box.width, box.height, radius);
  draw_colour_set (cr, colour, alpha);
  cairo_fill (cr);
}

static void
draw_body (cairo_t *cr, const DrawTheme *theme, const DrawArcadeCabinetLayout *layout)
{
  cairo_rectangle_t body = layout->body;
  cairo_pattern_t *shade = cairo_pattern_create_linear (0, body.y, 0, body.y + body.height);
  DrawColour colour = theme->high_contrast ? 0x000000 : BODY_COLOUR;

  draw_colour_add_stop (shade, 0, draw_colour_mix (colour, 0xffffff, 0.05), 1);
  draw_colour_add_stop (shade, 1, draw_colour_mix (colour, 0x000000, 0.25), 1);
  draw_shape_rounded_rectangle (cr, body.x + 0.5, body.y + 0.5, body.width - 1, body.height - 1,
                                6 + layout->scoreboard.x - body.x);
  cairo_set_source (cr, shade);
  cairo_fill_preserve (cr);
  cairo_pattern_destroy (shade);
  draw_colour_set (cr, 0xffffff, theme->high_contrast ? 1 : 0.12);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  fill_panel (cr, layout->scoreboard, 6, GLASS_COLOUR, 1);
  fill_panel (cr, layout->screen, 0, GLASS_COLOUR, 1);
}

static void
draw_scoreboard (cairo_t *cr,
                 const DrawTheme *theme,
                 const DrawArcadeCabinet *cabinet,
                 cairo_rectangle_t box)
{
  double inset = box.height * 0.3, room = box.width - 2 * inset;
  double score_width = draw_arcade_segments_measure (cabinet->score, 6, 1);
  double blocks_width = draw_arcade_segments_measure (cabinet->screen->blocks, 3, 1);
  double digit =
      fmax (fmin (box.height * DIGIT_HEIGHT, room / (score_width + blocks_width + 1)), 1);
  double top = box.y + box.height * 0.64 - digit / 2, right = box.x + box.width - inset;
  double unlit = theme->high_contrast ? 0 : 0.1, caption_y = box.y + box.height * 0.21;
  DrawTextStyle caption = { fmax (box.height * 0.17, 9), TRUE, 0, room / 2 };

  draw_arcade_segments (cr, cabinet->score, 6, box.x + inset, top, digit, SCORE_COLOUR, unlit);
  draw_arcade_segments (cr, cabinet->screen->blocks, 3, right - blocks_width * digit, top, digit,
                        BLOCKS_COLOUR, unlit);
  draw_colour_set (cr, theme->high_contrast ? 0xffffff : CAPTION_COLOUR, 1);
  draw_text (cr, _ ("SCORE"), box.x + inset, caption_y, caption);
  caption.align = 1;
  draw_text (cr, _ ("BLOCKS LEFT"), right, caption_y, caption);
}

/* A rainbow over the part of the screen where blocks usually are. */
static DrawColour
block_colour (const ArcadeScreen *screen, int y)
{
  static const DrawColour rainbow[] = {
    0xff5c8a, 0xff8c4b, 0xffd84d, 0x5fe08a, 0x45c4ff, 0xa583ff
  };
  const int last = G_N_ELEMENTS (rainbow) - 1;
  double place = CLAMP ((y - 2) / fmax (screen->height * 0.7 - 2, 1), 0, 1) * last;
  int band = MIN ((int) place, last - 1);

  return draw_colour_mix (rainbow[band], rainbow[band + 1], place - band);
}

static DrawColour
wall_colour (const DrawTheme *theme)
{
  return theme->high_contrast ? 0xd0d0d0 : WALL_COLOUR;
}

/* Finds the next run of @tile in a row, from *@x on. Returns its length, or 0. */
static int
next_run (const ArcadeScreen *screen, ArcadeTile tile, int *x, int y)
{
  int length = 0;

  while (*x < screen->width && arcade_screen_get (screen, *x, y) != tile)
    ++*x;
  while (arcade_screen_get (screen, *x + length, y) == tile)
    length++;
  return length;
}

/* These draw in units of a tile. */

static void
draw_shaped_tiles (cairo_t *cr, const DrawTheme *theme, const ArcadeScreen *screen)
{
  for (int y = 0; y < screen->height; y++)
    for (int x = 0, length; (length = next_run (screen, ARCADE_WALL, &x, y)) > 0; x += length)
      cairo_rectangle (cr, x, y, length, 1);
  draw_colour_set (cr, wall_colour (theme), 1);
  cairo_fill (cr);

  for (int y = 0; y < screen->height; y++)
    {
      DrawColour colour = block_colour (screen, y);
      cairo_pattern_t *bevel = cairo_pattern_create_linear (0, y, 0, y + 1);

      for (int x = 0; x < screen->width; x++)
        if (arcade_screen_get (screen, x, y) == ARCADE_BLOCK)
          draw_shape_rounded_rectangle (cr, x + 0.06, y + 0.06, 0.88, 0.88, 0.18);
      draw_colour_add_stop (bevel, 0, draw_colour_mix (colour, 0xffffff, 0.5), 1);
      draw_colour_add_stop (bevel, 0.3, colour, 1);
      draw_colour_add_stop (bevel, 1, draw_colour_mix (colour, 0x000000, 0.28), 1);
      cairo_set_source (cr, bevel);
      cairo_fill (cr);
      cairo_pattern_destroy (bevel);
    }
}

static void
draw_pixel_tiles (cairo_t *cr, const DrawTheme *theme, const ArcadeScreen *screen, double tile)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, screen->width, screen->height);
  guint8 *pixels = cairo_image_surface_get_data (image);

  for (int y = 0; pixels != NULL && y < screen->height; y++)
    {
      guint32 *row = (guint32 *) (pixels + y * cairo_image_surface_get_stride (image));
      guint32 colours[ARCADE_BALL + 1] = { [ARCADE_WALL] = 0xff000000 | wall_colour (theme),
                                           [ARCADE_BLOCK] = 0xff000000 | block_colour (screen, y) };

      for (int x = 0; x < screen->width; x++)
        row[x] = colours[arcade_screen_get (screen, x, y)];
    }
  cairo_surface_mark_dirty (image);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            tile >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_paint (cr);
  cairo_surface_destroy (image);
}

static void
enter_screen (cairo_t *cr, const DrawArcadeCabinetLayout *layout)
{
  cairo_save (cr);
  cairo_translate (cr, layout->screen.x, layout->screen.y);
  cairo_scale (cr, layout->tile, layout->tile);
}

void
draw_arcade_cabinet_back (cairo_t *cr,
                          const DrawTheme *theme,
                          const DrawArcadeCabinet *cabinet,
                          const DrawArcadeCabinetLayout *layout)
{
  const ArcadeScreen *screen = cabinet->screen;

  draw_body (cr, theme, layout);
  draw_scoreboard (cr, theme, cabinet, layout->scoreboard);

  enter_screen (cr, layout);
  if (layout->tile >= SMALLEST_SHAPED_TILE && screen->width * screen->height <= MOST_SHAPED_TILES)
    draw_shaped_tiles (cr, theme, screen);
  else
    draw_pixel_tiles (cr, theme, screen, layout->tile);
  cairo_restore (cr);
}

static void
draw_glow (cairo_t *cr, double x, double y, double radius)
{
  cairo_pattern_t *glow = cairo_pattern_create_radial (x, y, 0, x, y, radius);

  draw_colour_add_stop (glow, 0.25, 0xffffff, 0.4);
  draw_colour_add_stop (glow, 1, PADDLE_COLOUR, 0);
  cairo_set_source (cr, glow);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_pattern_destroy (glow);
}

/* The ball and the paddle. On a huge screen they are drawn larger than a tile, or they could not be
 * seen. */
static void
draw_sprites (cairo_t *cr, const DrawTheme *theme, const DrawArcadeCabinet *cabinet, double tile)
{
  const ArcadeScreen *screen = cabinet->screen;
  double size = fmax (1, 5 / tile);
  int drawn = 0;

  for (int y = 0; y < screen->height && drawn < MOST_SHAPED_TILES; y++)
    {
      const guint8 *row = screen->tiles + y * screen->stride;

      draw_colour_set (cr, PADDLE_COLOUR, 1);
      if (memchr (row, ARCADE_PADDLE, screen->width) != NULL)
        for (int x = 0, length; (length = next_run (screen, ARCADE_PADDLE, &x, y)) > 0; x += length)
          {
            draw_shape_rounded_rectangle (cr, x - cabinet->paddle_lag_x - size * 0.6 + 0.5, y,
                                          length - 1 + size * 1.2, size * 0.5, size);
            cairo_fill (cr);
            drawn++;
          }

      for (const guint8 *ball = row;
           (ball = memchr (ball, ARCADE_BALL, row + screen->width - ball)) != NULL; ball++, drawn++)
        {
          double ball_x = ball - row + 0.5 - cabinet->ball_lag_x;
          double ball_y = y + 0.5 - cabinet->ball_lag_y;

          if (!theme->high_contrast && drawn < 16)
            draw_glow (cr, ball_x, ball_y, size * 1.1);
          draw_colour_set (cr, 0xffffff, 1);
          cairo_arc (cr, ball_x, ball_y, size * 0.42, 0, 2 * G_PI);
          cairo_fill (cr);
        }
    }
}

static void
draw_notice (cairo_t *cr, const DrawArcadeCabinet *cabinet, const DrawArcadeCabinetLayout *layout)
{
  double unit = layout->scoreboard.height, middle = layout->body.x + layout->body.width / 2;
  double width = fmin (layout->scoreboard.width * 0.92, fmax (unit * 6.5, 270));
  double height = unit * (cabinet->subtitle != NULL ? 1.7 : 1.2);
  cairo_rectangle_t box = { middle - width / 2,
                            layout->screen.y + (layout->screen.height - height) / 2, width,
                            height };

  fill_panel (cr, box, unit * 0.2, GLASS_COLOUR, 0.92);
  draw_shape_rounded_rectangle (cr, box.x, box.y, box.width, box.height, unit * 0.2);
  draw_colour_set (cr, cabinet->title_colour, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
  draw_text (cr, cabinet->title, middle, box.y + unit * 0.6,
             (DrawTextStyle){ unit * 0.56, TRUE, 0.5, width * 0.94 });
  draw_colour_set (cr, 0xffffff, 1);
  if (cabinet->subtitle != NULL)
    draw_text (cr, cabinet->subtitle, middle, box.y + unit * 1.25,
               (DrawTextStyle){ fmax (unit * 0.26, 12), FALSE, 0.5, width * 0.94 });
}

static void
draw_hints (cairo_t *cr, const DrawArcadeCabinet *cabinet, cairo_rectangle_t box)
{
  double taken =
      draw_arcade_segments_measure (cabinet->score, 6, DIGIT_HEIGHT * box.height) + box.height / 2;
  DrawTextStyle style = { 12, FALSE, 0.5, box.width - 2 * taken };

  draw_colour_set (cr, CAPTION_COLOUR, 1);
  for (int i = 0; i < 2 && cabinet->hints[i] != NULL && style.max_width >= HINT_WIDTH; i++)
    draw_text (cr, cabinet->hints[i], box.x + box.width / 2,
               box.y + box.height / 2 + (i - 0.5) * 18, style);
}

void
draw_arcade_cabinet_front (cairo_t *cr,
                           const DrawTheme *theme,
                           const DrawArcadeCabinet *cabinet,
                           const DrawArcadeCabinetLayout *layout)
{
  enter_screen (cr, layout);
  cairo_rectangle (cr, 0, 0, cabinet->screen->width, cabinet->screen->height);
  cairo_clip (cr);
  draw_sprites (cr, theme, cabinet, layout->tile);
  cairo_restore (cr);
  draw_hints (cr, cabinet, layout->scoreboard);
  if (cabinet->title != NULL)
    draw_notice (cr, cabinet, layout);
}

typedef struct
{
  DrawArcadeCabinet cabinet;
  DrawArcadeCabinetLayout layout;
} Export;

static void
draw_exported (cairo_t *cr, const DrawTheme *theme, gconstpointer data)
{
  const Export *export = data;

  cairo_translate (cr, -export->layout.body.x, -export->layout.body.y);
  draw_arcade_cabinet_back (cr, theme, &export->cabinet, &export->layout);
  draw_arcade_cabinet_front (cr, theme, &export->cabinet, &export->layout);
}

DrawFigure *
draw_arcade_cabinet_export (const ArcadeGame *game)
{
  double side = fmax (EXPORT_SIDE, 2.5 * MAX (game->screen.width, game->screen.height));
  Export export = { draw_arcade_cabinet_for_game (game),
                    draw_arcade_cabinet_layout (&game->screen, side, side) };

  return draw_figure_new ((DrawFigure){ ceil (export.layout.body.width),
                                        ceil (export.layout.body.height), draw_exported },
                          &export, sizeof export);
}
