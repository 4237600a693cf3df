/* Export: asking for a file, and writing something other than the saved format to it. */
#pragma once

#include "draw/export.h"
#include "ui/shell/page.h"

/* These are called on a worker thread. */
typedef GBytes *(*SolventDataFunc) (gconstpointer data, GError **error);
typedef GBytes *(*SolventPictureFunc) (gconstpointer data, DrawFormat format, GError **error);

/* Both take @data, and report how it went. @extension is like ".json". */
void solvent_export_data (SolventPage *page,
                          const char *extension,
                          SolventDataFunc produce,
                          gpointer data,
                          GDestroyNotify free_data);
void solvent_export_picture (SolventPage *page,
                             SolventPictureFunc draw,
                             gpointer data,
                             GDestroyNotify free_data);
