/* What the page is doing, in words. The caller frees each. */
#pragma once

#include "core/arcade/page/state.h"

/* One line, such as "Paused at frame 12 of 90. Score 40, 7 blocks left." */
char *arcade_status_describe (const ArcadeState *state);
/* Why play cannot simply go on: an endless loop, a fault or a full history. Otherwise NULL. */
char *arcade_status_describe_trouble (const ArcadeState *state);
