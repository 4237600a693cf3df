/* Both parts of one program, as the page shows them. Never changed once found. */
#pragma once

#include "core/base/budget.h"
#include "core/intcode/program.h"

#define ARCADE_ANSWERS_PARTS 2

typedef struct
{
  gint64 number;
  const char *verdict; /* in place of a number, such as "Stuck"; otherwise NULL */
  char *reason;        /* for the verdict, or NULL */
} ArcadeAnswersPart;

typedef struct
{
  ArcadeAnswersPart parts[ARCADE_ANSWERS_PARTS];
  GArray *joystick; /* of gint64: the autopilot's game */
} ArcadeAnswers;

/* Runs @program twice. One part may have a number though the other fails. The caller frees it. */
ArcadeAnswers *arcade_answers_find (const IntcodeProgram *program, SolventBudget *budget);
/* For when the user would not wait. */
ArcadeAnswers *arcade_answers_new_cancelled (void);
void arcade_answers_free (ArcadeAnswers *self);
