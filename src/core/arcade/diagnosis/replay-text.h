/* What a replay found, in words. */
#pragma once

#include "core/arcade/diagnosis/replay.h"

/* For programs: "same", "joystick-differs", "output-differs", "ends-early" or "runs-on". */
const char *arcade_replay_text_get_id (const ArcadeReplay *replay);
/* Translated sentences, which lead up to the list of mistakes where there are any. The caller frees
 * them. */
char *arcade_replay_text_describe (const ArcadeReplay *replay);
