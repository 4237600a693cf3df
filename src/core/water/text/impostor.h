/* What people bring in place of a level. */
#pragma once

#include <glib.h>

/* Fails, naming what @text is, for XML, a share code, a list of moves or assembly source. Unless
 * @unread says that no level was found in it, this fails only where that is beyond doubt. */
gboolean water_impostor_check (const char *text, gboolean unread, GError **error);
