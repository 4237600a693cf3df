/* Save and Save As: asking for a file, writing it, and saying how that went. */
#pragma once

#include "ui/shell/page/page.h"

/* @done is FALSE where the user cancelled, or has been shown an error. */
typedef void (*SolventDoneFunc) (gboolean done, gpointer user_data);

/* Saves to the page's file, unless it has none, or another program has changed that since. */
void solvent_saver_save (SolventPage *page);
void solvent_saver_save_as (SolventPage *page);

/* Asks "Save Changes?" above @body, and calls back with TRUE once they are saved or discarded. */
void solvent_saver_ask (SolventPage *page,
                        const char *body,
                        SolventDoneFunc callback,
                        gpointer user_data);

/* Tells the user that @file was written or, given an @error, why not. */
void solvent_saver_report (SolventPage *page, GFile *file, const GError *error);
