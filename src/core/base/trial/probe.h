/* One small input for the user's solver, with the right answers. Shared by reference. */
#pragma once

#include <glib.h>

#define SOLVENT_PROBE_PARTS 2
/* In place of an answer: the solver gave none; it was not asked for one. */
#define SOLVENT_PROBE_NO_ANSWER G_MININT64
#define SOLVENT_PROBE_UNASKED (G_MININT64 + 1)

typedef enum
{
  SOLVENT_PROBE_PLAIN,
  /* These are only worth running on a solver that has passed the rest. */
  SOLVENT_PROBE_EXTREME,
  SOLVENT_PROBE_ADVISORY, /* unlike any real input, so a wrong answer earns only a warning */
} SolventProbeRank;

typedef struct
{
  char *text; /* ends in a newline */
  gint64 expected[SOLVENT_PROBE_PARTS];
  gint64 value; /* the program's one input, where the exam takes one */
  SolventProbeRank rank;

  gpointer content; /* the text, as its puzzle holds it */
  GDestroyNotify free_content;
} SolventProbe;

/* Takes @text and @content. Fill in the rest before sharing it. */
SolventProbe *solvent_probe_new (char *text, gpointer content, GDestroyNotify free_content);
SolventProbe *solvent_probe_ref (SolventProbe *self);
void solvent_probe_unref (SolventProbe *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventProbe, solvent_probe_unref)
