/* What the document layer knows of a puzzle. Each puzzle's folder defines one of these.
 *
 * "Content" is the puzzle's own document type: all that a saved file holds. The functions may be
 * called on any thread. */
#pragma once

#include "core/base/budget.h"
#include "core/base/pixels.h"

#include <json-glib/json-glib.h>

typedef struct
{
  const char *id;   /* the "puzzle" member of a saved file, and the CLI subcommand */
  const char *noun; /* with its article, marked with N_(): "a Crucible map" */

  /* Reads the output of solvent_text_decode(). Where that fails by a mistake which the page's
   * editor can show, it may put the content, as far as it goes, in @draft. @budget and @draft may
   * be NULL. */
  gpointer (*from_text) (const char *text, SolventBudget *budget, gpointer *draft, GError **error);
  /* From 0 to 100: how much @text looks like an attempt at this puzzle. Where no puzzle can read
   * a text, this picks whose error is shown. It looks only at the start of a long text. */
  int (*resemblance) (const char *text);
  /* Whether a @text that was pasted is about @content, as a list of its moves is, and so is no
   * document of its own. May be NULL. */
  gboolean (*is_about) (const char *text, gconstpointer content, SolventBudget *budget);
  /* NULL for a puzzle that reads no pictures, as the next four are. @budget may be NULL. */
  gpointer (*from_picture) (SolventPixels *pixels, SolventBudget *budget, GError **error);
  /* Whether the picture shows the puzzle, and was read, beyond doubt. */
  gboolean (*is_surely_read) (gconstpointer content);
  /* Blank content that holds a picture which from_picture() refused, for the user to mark up. */
  gpointer (*from_refused_picture) (SolventPixels *pixels);
  /* A saved file leaves that picture out, but History keeps the file that it came from. The first
   * lends it, or returns NULL, and notes in @marks what was done to it and where things lie in it.
   * The second makes it again from the @pixels of that file; with damaged marks, it takes those as
   * they are. */
  const SolventPixels *(*lend_picture) (gconstpointer content, JsonObject *marks);
  void (*restore_picture) (gpointer content, SolventPixels *pixels, JsonObject *marks);

  /* A title for content that came with no name, such as "Map of 141 × 141 Cells". NULL for a blank.
   */
  char *(*describe) (gconstpointer content);
  /* FALSE for content that gets no entry in History until it is edited: a blank, or whatever was
   * made of a picture that shows no such puzzle, and may be private. NULL stands for TRUE. */
  gboolean (*is_worth_keeping) (gconstpointer content);

  /* The members of a saved file, other than "format", "version" and "puzzle". Writing raises
   * "version" from 1 where an older Solvent would misread the file. */
  gpointer (*from_json) (JsonObject *object, GError **error);
  void (*to_json) (gconstpointer content, JsonObject *object);

  /* A copy shares whatever is large and never changes. */
  gpointer (*copy) (gconstpointer content);
  /* About how many bytes @content holds beyond those that it shares with @other, which may be
   * NULL. */
  gsize (*weigh) (gconstpointer content, gconstpointer other);
  GDestroyNotify free;
} SolventKind;
