/* The cabinet: a scoreboard over the screen. It is dark in every theme, as a real one is. */
#pragma once

#include "core/arcade/rules/game.h"
#include "draw/figure.h"

typedef struct
{
  const ArcadeScreen *screen;
  gint64 score;

  /* How far, in tiles, the ball and the paddle have yet to glide to where the screen has them. */
  double ball_lag_x;
  double ball_lag_y;
  double paddle_lag_x;

  /* A notice over the screen, where @title is not NULL. */
  const char *title;
  const char *subtitle;
  DrawColour title_colour;

  /* Two lines for the middle of the scoreboard, shown where there is room; or NULLs. */
  const char *hints[2];
} DrawArcadeCabinet;

/* Where things go, with the cabinet centred in the room that it was given. */
typedef struct
{
  cairo_rectangle_t body;
  cairo_rectangle_t scoreboard;
  cairo_rectangle_t screen;
  double tile;
} DrawArcadeCabinetLayout;

DrawArcadeCabinetLayout
draw_arcade_cabinet_layout (const ArcadeScreen *screen, double width, double height);

/* A still picture of @game, with a notice where it is over. It borrows from @game. */
DrawArcadeCabinet draw_arcade_cabinet_for_game (const ArcadeGame *game);

/* The back layer changes only with the score, the walls and the blocks, so a view may keep it. The
 * front layer has the paddle, the ball and the notice. */
void draw_arcade_cabinet_back (cairo_t *cr,
                               const DrawTheme *theme,
                               const DrawArcadeCabinet *cabinet,
                               const DrawArcadeCabinetLayout *layout);
void draw_arcade_cabinet_front (cairo_t *cr,
                                const DrawTheme *theme,
                                const DrawArcadeCabinet *cabinet,
                                const DrawArcadeCabinetLayout *layout);

/* It borrows @game. */
DrawFigure *draw_arcade_cabinet_export (const ArcadeGame *game);
