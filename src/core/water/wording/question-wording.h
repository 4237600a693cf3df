/* The questions that hold back a verdict, in words. The caller frees each string. */
#pragma once

#include "core/water/document/open-question.h"

/* A few words for a title: "Which looks like your game?" */
char *water_question_wording_title (const WaterDocument *document, WaterOpenQuestion question);
/* What to do about it in the app. */
char *water_question_wording_detail (const WaterDocument *document, WaterOpenQuestion question);
/* Its cause, and how to answer it on the command line. */
char *water_question_wording_explain (const WaterDocument *document, WaterOpenQuestion question);
