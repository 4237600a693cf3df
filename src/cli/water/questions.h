/* A level's open questions on the command line, where nobody can be asked. */
#pragma once

#include "core/water/document/open-question.h"

/* Settles the order of a level from text: by the option that is given, or else by definition. */
void cli_questions_answer (WaterDocument *document, gboolean top_first, gboolean bottom_first);
/* A line on standard error for each that is open. */
void cli_questions_print (const WaterDocument *document);
/* Fails, saying how to answer, where one holds back the verdict. */
gboolean cli_questions_check (const WaterDocument *document, GError **error);
