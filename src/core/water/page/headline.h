/* What to do now, in words: the page's status, for the eye and for a screen reader. */
#pragma once

#include "core/water/page/scene.h"

typedef enum
{
  WATER_TONE_PLAIN,
  WATER_TONE_QUIET,
  WATER_TONE_GOOD,
  WATER_TONE_WARNING,
  WATER_TONE_BAD,
} WaterTone;

typedef struct
{
  char *title;
  char *detail;
  WaterColour colour; /* to show beside the title, or WATER_EMPTY */
  gboolean large;
  WaterTone tone;
  char *spoken; /* all of it, for a screen reader */
} WaterHeadline;

WaterHeadline water_headline_make (const WaterScene *scene);
void water_headline_clear (WaterHeadline *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WaterHeadline, water_headline_clear)
