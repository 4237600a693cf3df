/* What the Arcade page saves: a program, its inputs and edits, and the place reached. */
#pragma once

#include "core/arcade/document/inputs.h"
#include "core/arcade/rules/game.h"
#include "core/base/kind.h"
#include "core/intcode/assembly/names.h"

/* These keep a history's memory bounded, and a saved file within the limits. */
#define ARCADE_MAX_INPUTS 1000000
#define ARCADE_MAX_EDITS 10000
#define ARCADE_MAX_MARKS 10000

/* A word of memory that was changed by hand, once @step instructions had run. */
typedef struct
{
  guint64 step;
  gsize address;
  gint64 value;
} ArcadeEdit;

typedef struct
{
  IntcodeProgram *program;
  IntcodeNames *names;
  gboolean has_wiring; /* a bare program does not say */
  ArcadeWiring wiring;

  /* The machine is deterministic, so these two are the whole history. */
  ArcadeInputs inputs;
  GArray *edits; /* of ArcadeEdit, in order of step */

  /* Where in it the user is: at @step where there is one, and otherwise at @frame. */
  guint64 frame;
  gboolean has_step;
  guint64 step;

  GArray *breakpoints; /* of guint addresses, in rising order */
  GArray *watchpoints;
  gboolean ascii; /* the console shows text, not numbers */
} ArcadeDocument;

/* At frame 0, with no history. */
ArcadeDocument *arcade_document_new (IntcodeProgram *program);
/* Shares the program, the names and all the arrays. */
ArcadeDocument *arcade_document_copy (const ArcadeDocument *self);
void arcade_document_free (ArcadeDocument *self);

void arcade_document_set_names (ArcadeDocument *self, IntcodeNames *names);
/* Call it on the edits or the marks before changing them. Returns the array that is now there. */
GArray *arcade_document_unshare (GArray **array);
/* Takes @other's breakpoints, watchpoints and "ascii", which Undo leaves alone. */
void arcade_document_share_settings (ArcadeDocument *self, const ArcadeDocument *other);

/* A turn is what Rewind takes back: one input, or in a console that shows text, one line. */
gboolean arcade_document_has_lines (const ArcadeDocument *self);
/* How many turns begin before @frame. */
guint arcade_document_count_turns (const ArcadeDocument *self, guint64 frame);
/* The frame at which so many @turns are over, or else the last. */
guint arcade_document_find_turn (const ArcadeDocument *self, gint64 turns);

/* For breakpoints and watchpoints. Setting one more than ARCADE_MAX_MARKS does nothing. */
gboolean arcade_document_marks_contain (GArray *marks, gsize address);
void arcade_document_marks_set (GArray *marks, gsize address, gboolean marked);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ArcadeDocument, arcade_document_free)
