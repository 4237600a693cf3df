/* The members of a saved map. */
#pragma once

#include "core/crucible/document/document.h"

/* The caller frees it. */
CrucibleDocument *crucible_saved_read (JsonObject *object, GError **error);
void crucible_saved_write (const CrucibleDocument *self, JsonObject *object);
