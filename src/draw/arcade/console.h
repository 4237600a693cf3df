/* Draws what a program with no screen has read and written, for Export and Print. */
#pragma once

#include "draw/figure.h"

/* Borrows @text. Long lines are wrapped, and of too many only the last are drawn. */
DrawFigure *draw_arcade_console_export (const char *text);
