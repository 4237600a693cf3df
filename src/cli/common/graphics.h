/* The layers "draw" and "picture", for the command line. Loading the thirty libraries that they
 * need takes several times as long as solving a puzzle, so solvent-cli links neither layer. They
 * are in a module, which is loaded once a command draws or is given a picture. */
#pragma once

#include "core/base/pixels.h"
#include "draw/export.h"

/* cli_options_parse() calls this where --image is given. */
gboolean cli_graphics_load (GError **error);

/* A @function of either layer, once they are loaded: CLI_GRAPHICS (draw_export) (format, ...). */
#define CLI_GRAPHICS(function) ((__typeof__ (&(function))) cli_graphics_find (#function))
gpointer cli_graphics_find (const char *name);

/* A SolventPictureDecoder, which loads the module itself. */
SolventPixels *cli_graphics_decode (GBytes *bytes, GError **error);
/* Takes @figure, and returns it as a file's contents. */
GBytes *cli_graphics_export (DrawFigure *figure, DrawFormat format, GError **error);
