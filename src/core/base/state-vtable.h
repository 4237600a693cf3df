/* The functions that the shell calls on a page's state, whichever puzzle it is for. "Content" is
 * the puzzle's own document type, as in kind.h. */
#pragma once

#include "core/base/changes.h"

typedef struct
{
  /* Takes @content as another document. @has_file tells whether Save has a file to write it to. */
  SolventChanges (*load) (gpointer state, gpointer content, gboolean has_file);
  /* Takes @content as another version of the same document, for Undo and Redo. */
  SolventChanges (*revert) (gpointer state, gpointer content);
  /* New content with all of the present work. It is asked for after every change that is saved, so
   * share what is large. */
  gpointer (*snapshot) (gconstpointer state);
  GDestroyNotify free;
} SolventStateVtable;

/* Fills a vtable from functions on a puzzle's own types, and fails to compile if they differ. */
/* clang-format off */
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be put in brackets
#define SOLVENT_STATE_VTABLE(State, Content, load, revert, snapshot, free)                         \
  {                                                                                                \
    (SolventChanges (*) (gpointer, gpointer, gboolean))                                            \
        _Generic (load, SolventChanges (*) (State *, Content *, gboolean): (load)),                \
    (SolventChanges (*) (gpointer, gpointer))                                                      \
        _Generic (revert, SolventChanges (*) (State *, Content *): (revert)),                      \
    (gpointer (*) (gconstpointer)) _Generic (snapshot, Content *(*) (const State *): (snapshot)),  \
    (GDestroyNotify) _Generic (free, void (*) (State *): (free)),                                  \
  }
// NOLINTEND(bugprone-macro-parentheses)
/* clang-format on */
