/* Brings an input to the page of its puzzle. As a widget, it is the strip above the pages that
 * shows a slow read's progress, and the other ways to read an ambiguous input. */
#pragma once

#include "ui/shell/page.h"

#define SOLVENT_TYPE_OPENER (solvent_opener_get_type ())
G_DECLARE_FINAL_TYPE (SolventOpener, solvent_opener, SOLVENT, OPENER, AdwBin)

/* Lets it load the pages of @stack. What was asked for before this waits until now. */
void solvent_opener_start (SolventOpener *self, AdwViewStack *stack);

/* Each of these replaces any request still under way. @name is for the title bar. */
void solvent_opener_open_files (SolventOpener *self, GFile *const *files, guint n_files);
void solvent_opener_open_bytes (SolventOpener *self, GBytes *bytes, const char *name);
void solvent_opener_open_stream (SolventOpener *self, GInputStream *stream, const char *name);
void solvent_opener_open_texture (SolventOpener *self, GdkTexture *texture, const char *name);
void solvent_opener_open_example (SolventOpener *self,
                                  const SolventKind *kind,
                                  const SolventExample *example);
