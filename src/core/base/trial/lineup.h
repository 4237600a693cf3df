/* Compares what the user's solver printed with what each suspect would have. */
#pragma once

#include "core/base/trial/exam.h"

/* None is certain, since two different bugs may behave alike. */
typedef enum
{
  SOLVENT_LINEUP_POSSIBLE,
  SOLVENT_LINEUP_LIKELY,
} SolventLineupConfidence;

typedef struct
{
  const SolventMistake *mistake;
  SolventLineupConfidence confidence;
  guint explained; /* how many of the wrong answers it gives too; 0 for a mere lead */
  guint wrong;
} SolventLineupCause;

/* For programs: "likely". */
const char *solvent_lineup_get_id (SolventLineupConfidence confidence);

/* @runs is a GArray of SolventRun. */

/* Returns a GArray of SolventLineupCause, firmest first, which may be empty. */
GArray *solvent_lineup_find_causes (const SolventExam *exam, const GArray *runs);
/* Returns a GArray of the SolventSuspect with one mistake that fit all the runs. */
GArray *solvent_lineup_find_suspects (const SolventExam *exam, const GArray *runs);
/* How alike the @suspects would answer @probe, to each other and to a right solver: 0 where it
 * tells them all apart. @parts has a bit for each that counts. Once the solver @has_failed, a
 * right answer tells as much as any other. */
double solvent_lineup_measure_confusion (const SolventExam *exam,
                                         const GArray *suspects,
                                         const SolventProbe *probe,
                                         guint parts,
                                         gboolean has_failed);
