/* The pages, of which one is shown, and their keepers. At the first launch the welcome lies on top,
 * until a page is asked for. */
#pragma once

#include "ui/shell/saver.h"

#define SOLVENT_TYPE_DECK (solvent_deck_get_type ())
G_DECLARE_FINAL_TYPE (SolventDeck, solvent_deck, SOLVENT, DECK, AdwBin)

/* @page_types end in G_TYPE_INVALID. The deck emits "restored" once each page has its last work
 * back, and from then on "changed" whenever a page does, or another is shown. */
void solvent_deck_fill (SolventDeck *self, const GType *page_types);
gboolean solvent_deck_is_restored (SolventDeck *self);

GPtrArray *solvent_deck_get_pages (SolventDeck *self);
SolventPage *solvent_deck_find (SolventDeck *self, const SolventKind *kind);
/* NULL until restored, and while the welcome is shown. */
SolventPage *solvent_deck_get_current (SolventDeck *self);
void solvent_deck_show (SolventDeck *self, SolventPage *page);

/* As solvent_keeper_enter(), for every page. */
void solvent_deck_enter (SolventDeck *self);
/* As solvent_keeper_settle(), for every page. */
void solvent_deck_settle (SolventDeck *self, SolventDoneFunc callback, gpointer user_data);
