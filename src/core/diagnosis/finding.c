#include "core/diagnosis/finding.h"

#include <glib/gi18n.h>

static void
cause_free (gpointer data)
{
  SolventCause *self = data;

  g_free (self->description);
  g_free (self->evidence);
  if (self->detail != NULL)
    self->free_detail (self->detail);
  g_free (self);
}

SolventFinding *
solvent_finding_new (SolventVerdict verdict, const char *id, char *text)
{
  SolventFinding self = { verdict, id, text, g_ptr_array_new_with_free_func (cause_free) };

  return g_memdup2 (&self, sizeof self);
}

SolventFinding *
solvent_finding_new_for_number (gint64 answer, gint64 expected)
{
  if (answer == expected)
    return solvent_finding_new (SOLVENT_VERDICT_RIGHT, "right", NULL);
  return solvent_finding_new (SOLVENT_VERDICT_WRONG, answer > expected ? "too-high" : "too-low",
                              NULL);
}

void
solvent_finding_free (SolventFinding *self)
{
  g_free (self->text);
  g_ptr_array_unref (self->causes);
  if (self->detail != NULL)
    self->free_detail (self->detail);
  g_free (self);
}

SolventCause *
solvent_finding_add_cause (SolventFinding *self,
                           const SolventMistake *mistake,
                           SolventConfidence confidence)
{
  SolventCause *cause = g_new (SolventCause, 1);

  *cause = (SolventCause){ mistake, confidence, g_strdup (_ (mistake->description)) };
  g_ptr_array_add (self->causes, cause);
  if (confidence == SOLVENT_CONFIDENCE_LIKELY && self->verdict == SOLVENT_VERDICT_WRONG)
    self->verdict = SOLVENT_VERDICT_EXPLAINED;
  return cause;
}
