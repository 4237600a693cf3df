/* Export: asking for a file, and writing something other than the saved format to it. */
#pragma once

#include "ui/shell/page/page.h"

/* This is called on a worker thread. */
typedef GBytes *(*SolventDataFunc) (gconstpointer data, GError **error);

/* Takes @data, and reports how it went. @extension is like ".json". */
void solvent_export_data (SolventPage *page,
                          const char *extension,
                          SolventDataFunc produce,
                          gpointer data,
                          GDestroyNotify free_data);
/* These offer a name in PNG and in PDF. The name that is chosen decides the format. */
void solvent_export_picture (SolventPage *page);
void solvent_export_pdf (SolventPage *page);
