/* All that the Water Sort page shows. The state owns it and hands it out only to be read. */
#pragma once

#include "core/water/advice.h"
#include "core/water/counts.h"

/* A hidden layer whose colour the user is to enter. */
typedef struct
{
  gboolean open;
  WaterSlot slot;
  guint64 candidates;    /* as in hidden.h */
  WaterColour carriable; /* what the last pour may have carried it along with */
} WaterSceneQuestion;

typedef struct
{
  const WaterDocument *document;
  const WaterAdvice *advice;

  /* Commands set these. */
  WaterSlot cursor;
  WaterColour brush;
  int held;          /* the bottle picked up in Play, or -1 */
  WaterMove refused; /* the last pour tried, where it was illegal; otherwise from 0 to 0 */
  gboolean wants_hint;
  gboolean wants_picture;
  gboolean wants_symbols;
  gboolean wants_warnings;
  WaterRows fitted_rows; /* those that suit the board's size */
  /* The pour that led to what is shown; its amount is 0 where there was none. */
  WaterPour motion;
  WaterLevel before_motion;

  /* These follow from the above. */
  WaterCounts counts;
  gboolean symbols;
  WaterRows rows;
  WaterLevel position;        /* after the moves played */
  const WaterSolution *moves; /* from there, or NULL where there are none to follow */
  guint step;
  WaterLevel shown;
  const WaterMove *marked; /* the move to make now, or NULL */
  WaterSceneQuestion question;
  gboolean lost; /* proved, and the user wants to know */
} WaterScene;

/* Works out all that follows, but for the counts, and keeps the cursor and the brush in range. */
void water_scene_derive (WaterScene *self);

/* A copy of the document in which the steps followed count as moves played. */
WaterDocument *water_scene_dup_followed (const WaterScene *self);

gboolean water_scene_shows_start (const WaterScene *self);
gboolean water_scene_has_slot (const WaterScene *self, WaterSlot slot);
/* Whether @colour is one of the palette's, and so neither empty nor hidden. */
gboolean water_scene_has_colour (const WaterScene *self, WaterColour colour);
gboolean water_scene_starts_row (const WaterScene *self, guint bottle);
/* Whether there is a question, and the counts allow @colour as its answer. */
gboolean water_scene_can_answer (const WaterScene *self, WaterColour colour);
/* The colour that @typed stands for now, or WATER_EMPTY. */
WaterColour water_scene_find_typed (const WaterScene *self, gunichar typed);
