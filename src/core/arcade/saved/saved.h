/* The members of a saved game. docs/formats.md lists them. */
#pragma once

#include "core/arcade/document/document.h"

/* The caller frees it. */
ArcadeDocument *arcade_saved_read (JsonObject *object, GError **error);
void arcade_saved_write (const ArcadeDocument *self, JsonObject *object);
