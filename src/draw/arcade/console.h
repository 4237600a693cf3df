/* What a program with no screen has read and written. */
#pragma once

#include "draw/picture.h"

/* Borrows @text. Long lines are wrapped, and of too many only the last are drawn. */
DrawPicture *draw_arcade_console_export (const char *text);
