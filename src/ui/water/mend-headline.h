/* The words of the headline while a picture's reading is being mended. */
#pragma once

#include "core/water/scene.h"

/* The caller frees both. */
char *water_mend_headline_make_title (const WaterScene *scene);
char *water_mend_headline_make_detail (const WaterScene *scene);
