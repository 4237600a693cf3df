/* What all the stages of reading one text share: the text, its words, and a bound on the work. */
#pragma once

#include "core/base/budget.h"
#include "core/water/text/vocabulary.h"

/* A layer's name or a key, with all that can be told from it alone. A context has one of these for
 * each different text, so words compare as pointers. */
typedef struct _WaterWord WaterWord;

struct _WaterWord
{
  const char *text;
  const char *folded; /* the same pointer for words that differ only in case or spacing */
  const char *stem;   /* likewise, without numbers and single letters: "tube" for "Tube 3" */
  WaterKey key;
  gboolean is_letter;   /* one character */
  gboolean is_hidden;   /* "?" */
  gboolean is_gap;      /* it always means an empty slot, as "-" does */
  gboolean says_empty;  /* as vocabulary.h has it */
  gboolean looks_empty; /* likewise */
  gboolean names_colour;
  gboolean looks_like_colour; /* it names one, or is a letter or a number */
};

typedef struct
{
  char *text;    /* every position points into this */
  GError *error; /* why reading had to stop, or NULL */
  SolventBudget *budget;
  guint64 work;
  GHashTable *words;
  GStringChunk *strings;
  GString *scratch; /* for a word that is about to be looked up */
} WaterContext;

/* Copies @text. @budget may be NULL, and is used only while the text is being read. */
WaterContext *water_context_new (const char *text, SolventBudget *budget);
WaterContext *water_context_ref (WaterContext *self);
void water_context_unref (WaterContext *self);

/* Counts @work, in steps of about five nanoseconds. FALSE, from then on and with the context's
 * error set, once the text has taken too much or the budget says to stop. */
gboolean water_context_spend (WaterContext *self, guint64 work);

const WaterWord *water_context_get_word (WaterContext *self, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterContext, water_context_unref)
