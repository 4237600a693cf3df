/* Save, Save As and Export: asking for a file, writing it, and saying how that went. */
#pragma once

#include "ui/shell/page.h"

#define SOLVENT_EXTENSION ".solvent"

/* @done is FALSE where the user cancelled, or has been shown an error. */
typedef void (*SolventSavedFunc) (gboolean done, gpointer user_data);

/* Asks for a file where @ask is set or the page has none. @callback may be NULL. */
void solvent_save (SolventPage *page, gboolean ask, SolventSavedFunc callback, gpointer user_data);

/* Calls back with TRUE once @page has no edits to lose: it had none, or the user saved or
 * discarded them. */
void solvent_settle_edits (SolventPage *page, SolventSavedFunc callback, gpointer user_data);
