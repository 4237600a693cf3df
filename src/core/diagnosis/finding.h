/* What Solvent found out about the user's work: a verdict, and the mistakes that may have caused
 * it. Explain My Answer, the replay of a log and Test My Solver all report in this form. */
#pragma once

#include <glib.h>

/* A known way to get a puzzle wrong. Each puzzle has a table of them. */
typedef struct
{
  const char *id;          /* for programs: "reversal" */
  const char *description; /* marked with N_(): "Letting the crucible reverse" */
  guint styles;            /* how many ways there are to write it that give other answers */
  gboolean depends_on_ties;
} SolventMistake;

/* Nothing is certain, since two different bugs may behave alike. */
typedef enum
{
  SOLVENT_CONFIDENCE_LEAD, /* it was not seen to give the user's numbers, but is worth a look */
  SOLVENT_CONFIDENCE_POSSIBLE,
  SOLVENT_CONFIDENCE_LIKELY,
} SolventConfidence;

/* A mistake that the user may have made. It owns its strings, which are translated. */
typedef struct
{
  const SolventMistake *mistake;
  SolventConfidence confidence;
  char *description; /* the mistake's own, unless more is known */
  char *evidence;    /* a sentence on how much speaks for it, or NULL */
  gpointer detail;   /* whatever its puzzle adds, such as a route to draw; or NULL */
  GDestroyNotify free_detail;
} SolventCause;

typedef enum
{
  SOLVENT_VERDICT_RIGHT,
  SOLVENT_VERDICT_WRONG,     /* and no cause is likely */
  SOLVENT_VERDICT_EXPLAINED, /* wrong, with a likely cause or the very place where it goes wrong */
  SOLVENT_VERDICT_UNKNOWN,   /* it could not be judged, and the text says why */
} SolventVerdict;

typedef struct
{
  SolventVerdict verdict;
  const char *id;    /* the verdict in more detail, for programs: "too-high" */
  char *text;        /* translated sentences, which lead up to the list of causes */
  GPtrArray *causes; /* of SolventCause, firmest first */
  gpointer detail;   /* whatever its puzzle adds, or NULL */
  GDestroyNotify free_detail;
} SolventFinding;

/* Takes @text, which may be NULL for now. */
SolventFinding *solvent_finding_new (SolventVerdict verdict, const char *id, char *text);
/* With no text yet. Its id is "right", "too-high" or "too-low". */
SolventFinding *solvent_finding_new_for_number (gint64 answer, gint64 expected);
void solvent_finding_free (SolventFinding *self);

/* Returns the new cause, to be filled in further. A likely one makes a wrong verdict explained. */
SolventCause *solvent_finding_add_cause (SolventFinding *self,
                                         const SolventMistake *mistake,
                                         SolventConfidence confidence);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventFinding, solvent_finding_free)
