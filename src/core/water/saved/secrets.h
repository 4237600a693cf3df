/* The saved key "secrets": what the hidden layers of a dealt level really are. It lists a name for
 * each "?", in order of bottle and then of layer. */
#pragma once

#include "core/water/document/document.h"

#include <json-glib/json-glib.h>

/* @document has its level and its palette. The key may be missing. */
gboolean water_secrets_read (JsonObject *object, WaterDocument *document, GError **error);
void water_secrets_write (const WaterDocument *document, JsonObject *object);
