/* What the phone is told about a picture of Water Sort. */
#pragma once

#include "core/water/page/state.h"
#include "phone/reply.h"

/* It has cards only while @state shows the level that the file @picture opened, or went on with. */
SolventReply *solvent_water_reply (const WaterState *state, GBytes *picture);
