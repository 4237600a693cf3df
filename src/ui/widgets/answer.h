/* A card with a titled, selectable answer and a Copy button. Set "title" in the template. */
#pragma once

#include <adwaita.h>

#define SOLVENT_TYPE_ANSWER (solvent_answer_get_type ())
G_DECLARE_FINAL_TYPE (SolventAnswer, solvent_answer, SOLVENT, ANSWER, AdwBin)

/* All text is plain. @detail is a small line underneath, or NULL. The card's accessible name is
 * "title: value". */
void solvent_answer_set_number (SolventAnswer *self, gint64 value, const char *detail);
/* For what is not worth copying, such as "No route"; NULL shows that the answer is on its way. */
void solvent_answer_set_text (SolventAnswer *self, const char *text, const char *detail);
