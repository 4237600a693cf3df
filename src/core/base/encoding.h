/* From bytes to UTF-8. */
#pragma once

#include <glib.h>

/* Takes UTF-8, UTF-16, UTF-32 and Windows-1252. Returns valid UTF-8, which may start with a byte
 * order mark and which the caller frees; or NULL, where @bytes are not text. */
char *solvent_encoding_to_utf8 (GBytes *bytes);
