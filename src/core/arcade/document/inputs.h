/* A list of inputs that costs nothing to copy, however long it is.
 *
 * Copies share one store, in which a value never changes once written. So a list can grow in place
 * while its shorter copies are read, even on other threads; only one thread may change them. */
#pragma once

#include <glib.h>

typedef struct _ArcadeInputsStore ArcadeInputsStore;

/* Zero it for an empty list. Anyone may read the members. Only these functions change them. */
typedef struct
{
  const gint64 *values;
  guint count;
  ArcadeInputsStore *store;
} ArcadeInputs;

void arcade_inputs_init_copy (ArcadeInputs *self, const ArcadeInputs *other);
void arcade_inputs_clear (ArcadeInputs *self);

/* Copies @values in place of all but the first @keep. */
void arcade_inputs_splice (ArcadeInputs *self, guint keep, const gint64 *values, guint count);

/* About how many bytes @self holds beyond those that it shares with @other, which may be NULL. */
gsize arcade_inputs_weigh (const ArcadeInputs *self, const ArcadeInputs *other);
