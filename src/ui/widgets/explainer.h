/* Explain My Answer, for any puzzle: a field for a number, and the findings of the reply. */
#pragma once

#include "core/diagnosis/question.h"

#include <adwaita.h>

#define SOLVENT_TYPE_EXPLAINER (solvent_explainer_get_type ())
G_DECLARE_FINAL_TYPE (SolventExplainer, solvent_explainer, SOLVENT, EXPLAINER, AdwBin)

typedef struct
{
  const char *hint;  /* shown while there is no reply; marked with N_(), as is the next */
  const char *doubt; /* shown under a number that no finding calls right; may be NULL */
  gboolean offers_parts;

  /* The names of actions. */
  const char *ask;    /* takes the text; with offers_parts, "(us)" with the part or 0 first */
  const char *choose; /* takes the index of a cause, or -1; NULL where causes cannot be chosen */
} SolventExplainerSetup;

/* Call it once, before it is shown. It keeps @setup. @extra, which may be NULL, holds the page's
 * own controls, and goes under the findings. */
void solvent_explainer_set_up (SolventExplainer *self,
                               const SolventExplainerSetup *setup,
                               GtkWidget *extra);

/* Shows a reply, with the cause at the index @chosen selected, or nothing for NULL. For a @question
 * that is not answered yet it greys the last reply out, so that the panel does not jump at every
 * key. */
void solvent_explainer_show (SolventExplainer *self, const SolventQuestion *question, int chosen);
/* Empties the field, without asking anything. */
void solvent_explainer_clear_field (SolventExplainer *self);
