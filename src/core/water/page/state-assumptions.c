#include "core/water/page/state-assumptions.h"

#include "core/water/document/edit.h"

/* A copy of the document without @note; NULL where it has none. */
static WaterDocument *
settle (WaterState *self, WaterNote note)
{
  const WaterDocument *document = water_state_get_scene (self)->document;
  WaterDocument *settled;

  if (note >= WATER_N_NOTES || !water_document_has_note (document, note))
    return NULL;
  settled = water_document_copy (document);
  water_assumptions_remove (&settled->text.assumptions, note);
  return settled;
}

static void
remove_added_bottles (WaterDocument *document)
{
  guint n = document->level.n_bottles;

  for (guint i = 0; i < document->text.assumptions.n_added && n > 1 &&
                    document->level.bottles[n - 1].height == 0;
       i++)
    n--;
  water_edit_set_n_bottles (document, n);
}

SolventChanges
water_state_assumptions_overrule (WaterState *self, WaterNote note)
{
  g_autoptr (WaterDocument) document = settle (self, note);

  if (document == NULL)
    return SOLVENT_UNCHANGED;
  if (note == WATER_NOTE_BOTTOM_FIRST)
    water_edit_flip (document);
  else if (note == WATER_NOTE_NO_EMPTY_BOTTLE)
    water_edit_set_n_bottles (
        document, MIN (document->level.n_bottles + WATER_USUAL_EMPTY_BOTTLES, WATER_MAX_BOTTLES));
  else if (note == WATER_NOTE_ADDED_BOTTLES)
    remove_added_bottles (document);
  else
    return water_state_set_mode (self, WATER_MODE_EDIT);
  return water_state_commit (self, g_steal_pointer (&document));
}

SolventChanges
water_state_assumptions_dismiss (WaterState *self, WaterNote note)
{
  WaterDocument *document = settle (self, note);

  return document != NULL ? water_state_revert (self, document) : SOLVENT_UNCHANGED;
}
