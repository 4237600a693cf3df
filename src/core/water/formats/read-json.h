/* A level as other tools write it: a list of bottles, bare or under "bottles" or "tubes". */
#pragma once

#include "core/water/document.h"

/* Fails unless the counts add up. */
WaterDocument *water_read_json (const char *text, GError **error);
