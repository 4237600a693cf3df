/* Names what people bring in place of a level: XML, a share code, moves or assembly source. */
#pragma once

#include <glib.h>

/* Fails, saying what @text is, for one of those. Unless @unread says that no level was found in
 * it, this fails only where that is beyond doubt. */
gboolean water_other_formats_check (const char *text, gboolean unread, GError **error);
