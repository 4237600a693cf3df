/* A drawing as a PNG or SVG file. Safe on any thread. */
#pragma once

#include "draw/theme.h"

typedef enum
{
  DRAW_FORMAT_PNG,
  DRAW_FORMAT_SVG,
} DrawFormat;

typedef void (*DrawFunc) (cairo_t *cr, const DrawTheme *theme, gconstpointer data);

/* Goes by the ending of @file_name, and fails where that is neither .png nor .svg. */
gboolean draw_export_format_from_name (const char *file_name, DrawFormat *format, GError **error);

/* Calls @draw on a light background of that size, and returns the file's contents. */
GBytes *draw_export (
    DrawFormat format, int width, int height, DrawFunc draw, gconstpointer data, GError **error);
