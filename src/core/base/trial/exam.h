/* What a puzzle gives Test My Solver: small inputs, the mistakes that solvers make, and a way to
 * work out what a solver with those mistakes would print. */
#pragma once

#include "core/base/random.h"
#include "core/base/trial/probe.h"

/* How many orders of breaking ties stand for them all. */
#define SOLVENT_EXAM_TIE_ORDERS 6

typedef struct
{
  const char *id;          /* for programs: "reversal" */
  const char *description; /* marked with N_(): "Letting the crucible reverse" */
  guint styles;            /* how many ways there are to write it that give other answers */
  gboolean depends_on_ties;
} SolventMistake;

/* A solver that might be the user's: it makes no mistake, one, or two. */
typedef struct
{
  guint count;
  struct
  {
    guint mistake;
    guint style;
  } slips[2];
} SolventSuspect;

typedef struct
{
  const char *id;    /* for the command line: "crucible" */
  const char *title; /* marked with N_() */
  guint parts;
  const char *titles[SOLVENT_PROBE_PARTS]; /* of the answers, marked with N_() */
  const char *cues[SOLVENT_PROBE_PARTS];   /* words that solvers print before each, in spaces */
  gint64 least, most;                      /* other numbers stand for "no answer", as -1 does */

  gboolean takes_value; /* a probe is a program with one input, and its last output is the answer */

  guint probes; /* how many a solver must pass, simplest first; any index past them gives one too */
  guint effort; /* how many mimics can be run while a person waits for the next probe */
  SolventProbe *(*make_probe) (guint index, SolventRandom *random);
  /* Adds to @smaller the probes that are one step simpler, boldest first. May be NULL. */
  void (*simplify) (const SolventProbe *probe, GPtrArray *smaller);

  /* NULL past the last. */
  const SolventMistake *(*get_mistake) (guint index);
  /* What @suspect prints for @part, which counts from 0, or SOLVENT_PROBE_NO_ANSWER. */
  gint64 (*mimic) (const SolventProbe *probe,
                   guint part,
                   const SolventSuspect *suspect,
                   guint ties);
  /* Where to look when no mistake fits, given one wrong answer. May return NULL. */
  const SolventMistake *(*find_lead) (const SolventProbe *probe, guint part, gint64 got);
  /* Translated lines that help to follow @probe by hand, or NULL. The caller frees them. */
  char *(*illustrate) (const SolventProbe *probe, guint part);
} SolventExam;

/* What the solver did with one probe. */
typedef struct
{
  SolventProbe *probe;
  gint64 got[SOLVENT_PROBE_PARTS];
  char *mishap; /* a translated sentence on how it crashed or was stopped, or NULL */
} SolventRun;

static inline gboolean
solvent_exam_is_wrong (const SolventRun *run, guint part)
{
  return run->got[part] != SOLVENT_PROBE_UNASKED && run->got[part] != run->probe->expected[part];
}
