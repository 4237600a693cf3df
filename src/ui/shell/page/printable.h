/* A page as it stands at one moment, as a figure and a line of text: for Export, Print and
 * History. It holds its own copy of what it draws, so any thread may use it. */
#pragma once

#include "draw/export.h"

/* The figure may borrow from @data. */
typedef DrawFigure *(*SolventPrintableFunc) (gconstpointer data, DrawFormat format);

typedef struct
{
  SolventPrintableFunc draw;
  gpointer data;
  GDestroyNotify free_data;
  char *progress; /* how far the work has got, such as "Moves made: 9 of 31" */
} SolventPrintable;

/* Takes @data and @progress. */
SolventPrintable *solvent_printable_new (SolventPrintableFunc draw,
                                         gpointer data,
                                         GDestroyNotify free_data,
                                         char *progress);
void solvent_printable_free (SolventPrintable *self);

/* It borrows from @self. Free it with g_free(). */
DrawFigure *solvent_printable_draw (const SolventPrintable *self, DrawFormat format);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventPrintable, solvent_printable_free)
