/* Both parts of one program, for the page and the command line. Never changed once found. */
#pragma once

#include "core/arcade/rules/game.h"
#include "core/base/budget.h"

#define ARCADE_ANSWERS_PARTS 2

typedef enum
{
  ARCADE_ANSWERS_BLOCKS = 1 << 0,
  ARCADE_ANSWERS_SCORE = 1 << 1,
  ARCADE_ANSWERS_JOYSTICK = 1 << 2,
  ARCADE_ANSWERS_ALL = ARCADE_ANSWERS_BLOCKS | ARCADE_ANSWERS_SCORE | ARCADE_ANSWERS_JOYSTICK,
} ArcadeAnswersWanted;

typedef struct
{
  gint64 number;
  const char *verdict; /* in place of a number, such as "Stuck"; otherwise NULL */
  char *reason;        /* for the verdict, or NULL */

  gboolean tried;
  ArcadeGame game; /* as it ended, with its screen but without its memory */
  GError *error;   /* where it did not end */
} ArcadeAnswersPart;

static inline gboolean
arcade_answers_has_number (const ArcadeAnswersPart *part)
{
  return part->tried && part->verdict == NULL;
}

typedef struct
{
  ArcadeAnswersPart parts[ARCADE_ANSWERS_PARTS];
  GArray *joystick; /* of gint64: the autopilot's game */
} ArcadeAnswers;

/* Runs @program once for each part. One may have a number though the other fails, but part 2 is not
 * tried where part 1 is stuck. The caller frees it. */
ArcadeAnswers *arcade_answers_find (const IntcodeProgram *program,
                                    ArcadeAnswersWanted wanted,
                                    SolventBudget *budget);
/* Answers that say "Cancelled", for a job that the user stopped. */
ArcadeAnswers *arcade_answers_new_cancelled (void);
void arcade_answers_free (ArcadeAnswers *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ArcadeAnswers, arcade_answers_free)
