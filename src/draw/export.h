/* A figure as a PNG, SVG or PDF file. Safe on any thread. */
#pragma once

#include "draw/paper.h"

typedef enum
{
  DRAW_FORMAT_PNG,
  DRAW_FORMAT_SVG,
  DRAW_FORMAT_PDF,
} DrawFormat;

/* Goes by the ending of @file_name, and fails where that names no format. */
gboolean draw_export_format_from_name (const char *file_name, DrawFormat *format, GError **error);

/* Returns the file's contents. @paper is for PDF, and NULL means A4. */
GBytes *
draw_export (const DrawFigure *figure, DrawFormat format, const DrawPaper *paper, GError **error);
