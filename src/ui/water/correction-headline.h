/* The words of the headline while a picture's reading is being mended. */
#pragma once

#include "core/water/page/scene.h"

/* The caller frees both. */
char *water_correction_headline_make_title (const WaterScene *scene);
char *water_correction_headline_make_detail (const WaterScene *scene);
