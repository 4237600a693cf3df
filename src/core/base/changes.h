/* What a command did to a page's state. Every command returns these, and one that changed nothing
 * returns SOLVENT_UNCHANGED. A puzzle adds flags of its own, to tell its widgets more. */
#pragma once

#include <glib.h>

typedef guint SolventChanges;

enum
{
  SOLVENT_UNCHANGED = 0,
  /* Something that is shown and never saved, such as the cursor or an answer. */
  SOLVENT_CHANGED_VIEW = 1 << 0,
  /* Something that is saved but is no edit, such as the step reached. */
  SOLVENT_CHANGED_PLACE = 1 << 1,
  /* An edit: one step to undo, and work that is not yet saved. */
  SOLVENT_CHANGED_WORK = 1 << 2,
  /* With an edit: it carries on the one before, as a stroke does, so Undo takes back both. */
  SOLVENT_CHANGED_FURTHER = 1 << 3,
  /* Another document has taken this one's place. */
  SOLVENT_CHANGED_DOCUMENT = 1 << 4,
  /* A puzzle's own flags are this one, shifted left. */
  SOLVENT_CHANGED_OWN = 1 << 8,
};
