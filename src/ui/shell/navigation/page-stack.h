/* The pages, of which one is shown, and their autosaves. At the first launch the welcome lies on
 * top, until a page is asked for. */
#pragma once

#include "ui/shell/storage/saver.h"

#define SOLVENT_TYPE_PAGE_STACK (solvent_page_stack_get_type ())
G_DECLARE_FINAL_TYPE (SolventPageStack, solvent_page_stack, SOLVENT, PAGE_STACK, AdwBin)

/* @page_types end in G_TYPE_INVALID. The page stack emits "restored" once each page has its last
 * work back, and from then on "changed" whenever a page does, or another is shown. */
void solvent_page_stack_fill (SolventPageStack *self, const GType *page_types);
gboolean solvent_page_stack_is_restored (SolventPageStack *self);

GPtrArray *solvent_page_stack_get_pages (SolventPageStack *self);
SolventPage *solvent_page_stack_find (SolventPageStack *self, const SolventKind *kind);
/* NULL until restored, and while the welcome is shown. */
SolventPage *solvent_page_stack_get_current (SolventPageStack *self);
void solvent_page_stack_show (SolventPageStack *self, SolventPage *page);

/* As solvent_autosave_update_history(), for every page. */
void solvent_page_stack_update_history (SolventPageStack *self);
/* As solvent_autosave_flush(), for every page. */
void
solvent_page_stack_flush (SolventPageStack *self, SolventDoneFunc callback, gpointer user_data);
