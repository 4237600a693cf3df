/* What to do now, in words: the page's status, for the eye and for a screen reader. */
#pragma once

#include "core/water/page/scene.h"

typedef struct
{
  char *title;
  char *detail;
  WaterColour colour; /* to show beside the title, or WATER_EMPTY */
  gboolean large;
  const char *style; /* the title's style class, or NULL */
} WaterHeadline;

WaterHeadline water_headline_make (const WaterScene *scene);
void water_headline_clear (WaterHeadline *self);

/* "2 hints used", or NULL for none. The caller frees these. */
char *water_headline_count_hints (const WaterScene *scene);
/* How many layers are unknown, and how many only remembered; "" for neither. */
char *water_headline_count_unknown (const WaterScene *scene);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WaterHeadline, water_headline_clear)
