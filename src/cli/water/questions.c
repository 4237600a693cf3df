#include "cli/water/questions.h"

#include "cli/common/output.h"
#include "core/base/error.h"
#include "core/water/wording/question-wording.h"

void
cli_questions_answer (WaterDocument *document, gboolean top_first, gboolean bottom_first)
{
  if (top_first || bottom_first)
    water_open_question_answer_order (document, top_first);
  else if (document->text.is_plain_listing)
    water_open_question_assume_order (document);
}

void
cli_questions_print (const WaterDocument *document)
{
  for (WaterOpenQuestion question = 0; question < WATER_N_OPEN_QUESTIONS; question++)
    if (water_open_question_is_open (document, question))
      {
        g_autofree char *text = water_question_wording_explain (document, question);

        cli_output_message ("%s", text);
      }
}

gboolean
cli_questions_check (const WaterDocument *document, GError **error)
{
  WaterOpenQuestion question = water_open_question_find_blocking (document);
  g_autofree char *text = NULL;

  if (question == WATER_OPEN_QUESTION_NONE)
    return TRUE;
  text = water_question_wording_explain (document, question);
  return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, "%s", text);
}
