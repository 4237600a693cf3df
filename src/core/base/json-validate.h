/* Checks JSON before json-glib sees it, and makes strict JSON of what people paste. */
#pragma once

#include <glib.h>

/* Returns a copy of @text that json-glib will read correctly and within the limits, or NULL. */
char *solvent_json_validate (const char *text, GError **error);
