/* Learns where among its other text a solver prints its answers. */
#pragma once

#include "core/base/trial/exam.h"

typedef struct _SolventReading SolventReading;

/* @parts has a bit for each that is asked for. */
SolventReading *solvent_reading_new (const SolventExam *exam, guint parts);
void solvent_reading_free (SolventReading *self);

/* Learns from what was printed for one more probe, and next to nothing unless that is @whole.
 * Returns whether it holds any number. */
gboolean solvent_reading_add (SolventReading *self,
                              const SolventProbe *probe,
                              const char *text,
                              gboolean whole);
/* The answer in the text of that @index, by all that has been learnt so far. */
gint64 solvent_reading_get (const SolventReading *self, guint index, guint part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventReading, solvent_reading_free)
