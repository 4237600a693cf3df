/* A page as it stands at one moment, in a picture and a line of text: for Export, Print and
 * History. It holds its own copy of what it draws, so any thread may use it. */
#pragma once

#include "draw/export.h"

/* The picture may borrow from @data. */
typedef DrawPicture *(*SolventPortraitFunc) (gconstpointer data, DrawFormat format);

typedef struct
{
  SolventPortraitFunc draw;
  gpointer data;
  GDestroyNotify free_data;
  char *progress; /* how far the work has got, such as "Moves made: 9 of 31" */
} SolventPortrait;

/* Takes @data and @progress. */
SolventPortrait *solvent_portrait_new (SolventPortraitFunc draw,
                                       gpointer data,
                                       GDestroyNotify free_data,
                                       char *progress);
void solvent_portrait_free (SolventPortrait *self);

/* It borrows from @self. Free it with g_free(). */
DrawPicture *solvent_portrait_draw (const SolventPortrait *self, DrawFormat format);
