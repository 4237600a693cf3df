/* The page that the phone shows. */
#pragma once

#include "phone/reply.h"

/* A card's path, from the page's: the @serial, its index, and "light" or "dark". */
#define SOLVENT_HTML_CARD "%u-%u-%s.png"

/* With @waits, the page has no form, and loads itself again in a second. */
GBytes *solvent_html_write (const SolventReply *reply, guint serial, gboolean waits);
