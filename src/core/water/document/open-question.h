/* What Solvent cannot tell from its input, though it would change the moves. While a question is
 * open there is no verdict: the app asks, and the command line says how to answer.
 *
 * The marks that open a question are members of the document, so they are saved with it and Undo
 * brings them back. question-wording.h has the words. */
#pragma once

#include "core/water/document/document.h"

/* In the order in which they are asked. */
typedef enum
{
  WATER_OPEN_QUESTION_NONE,
  /* Whether a new picture shows this level. It has no mark, as the document stays as it is until
   * the answer: see later-picture.h. */
  WATER_OPEN_QUESTION_LEVEL,
  WATER_OPEN_QUESTION_UNREAD,  /* no level was found in the picture */
  WATER_OPEN_QUESTION_MISREAD, /* it is probably misread, or was sampled and has not been checked */
  WATER_OPEN_QUESTION_COVER,   /* what covers a bottle */
  WATER_OPEN_QUESTION_DOUBT,   /* another reading of the marked layers is nearly as likely */
  WATER_OPEN_QUESTION_ORDER,   /* which end of a bottle is the top */
  WATER_OPEN_QUESTION_RULE,    /* whether one piece moves, or the whole run */
  WATER_N_OPEN_QUESTIONS,
} WaterOpenQuestion;

gboolean water_open_question_is_open (const WaterDocument *document, WaterOpenQuestion question);
/* The first that is open. */
WaterOpenQuestion water_open_question_find (const WaterDocument *document);
/* The same where nobody can be asked. The rule is then left to a default and a note, since each
 * move says how much it carries. */
WaterOpenQuestion water_open_question_find_blocking (const WaterDocument *document);
/* The bottle that WATER_OPEN_QUESTION_COVER is about. */
guint water_open_question_find_cover (const WaterDocument *document);

/* Says that the picture was read rightly. */
void water_open_question_confirm_reading (WaterDocument *document);
/* Where the order is open, takes it as bottom first, as Solvent's own formats are, with a note. */
void water_open_question_assume_order (WaterDocument *document);
/* Says which end the text lists first, and turns the bottles over if it was read the other way. */
void water_open_question_answer_order (WaterDocument *document, gboolean top_first);
