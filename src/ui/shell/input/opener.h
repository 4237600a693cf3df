/* Brings an input to the page of its puzzle. As a widget, it is the strip above the pages that
 * shows a slow read's progress, and the other ways to read an ambiguous input. */
#pragma once

#include "ui/shell/input/input.h"
#include "ui/shell/input/notice.h"
#include "ui/shell/navigation/page-stack.h"

#define SOLVENT_TYPE_OPENER (solvent_opener_get_type ())
G_DECLARE_FINAL_TYPE (SolventOpener, solvent_opener, SOLVENT, OPENER, AdwBin)

/* Lets it load the pages of @page_stack. What was asked for before this waits until now. */
void solvent_opener_start (SolventOpener *self, SolventPageStack *page_stack);

/* Each of these replaces any request still under way. The first takes @input. */
void solvent_opener_open (SolventOpener *self, SolventInput *input);
void solvent_opener_open_files (SolventOpener *self, GFile *const *files, guint n_files);
void solvent_opener_open_example (SolventOpener *self,
                                  const SolventKind *kind,
                                  const SolventExample *example);
/* The page that is shown may take @text for itself instead. */
void solvent_opener_open_text (SolventOpener *self, const char *text, const char *name);

/* Whether something that was asked for has yet to reach its page. */
gboolean solvent_opener_is_busy (SolventOpener *self);
/* Another strip above the pages, which the opener owns. */
SolventNotice *solvent_opener_add_notice (SolventOpener *self, const char *button_label);
