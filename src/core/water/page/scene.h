/* All that the Water Sort page shows. The state owns it and hands it out only to be read. */
#pragma once

#include "core/base/activity.h"
#include "core/water/analysis/advice.h"
#include "core/water/correction/correction.h"
#include "core/water/document/open-question.h"
#include "core/water/page/parts.h"
#include "core/water/rules/counts.h"
#include "core/water/rules/obstacle.h"

/* A hidden layer whose colour the user is to enter. */
typedef struct
{
  gboolean open;
  WaterSlot slot;
  guint64 candidates;    /* as in hidden.h */
  WaterColour carriable; /* what the last pour may have carried it along with */
  gboolean optional;     /* it lies deeper in a bottle that has just opened, and may not show */
  gboolean may_be_empty; /* the whole bottle */
} WaterSceneQuestion;

typedef struct
{
  /* The state's own parts, which only its commands change. */
  const WaterDocument *document;
  const WaterAdvice *advice;
  const WaterEditor *editor;
  const WaterPlayer *player;
  const WaterCorrection *correction;
  const WaterDisplay *display;

  /* What follows from them. */
  WaterCounts counts;              /* of the start in Edit, and otherwise of the base */
  WaterOpenQuestion open_question; /* the one to ask now */
  gboolean symbols;
  WaterRows rows;
  WaterLevel position;        /* after the moves played */
  const WaterSolution *moves; /* from there, or NULL where there are none to follow */
  guint step;                 /* how many of those have been followed */
  /* The whole game is the moves played and then those to follow. */
  guint n_steps;
  guint n_made; /* of them, in what is shown */
  WaterLevel shown;
  const WaterMove *marked; /* the move to make now, or NULL */
  WaterSceneQuestion question;
  int checked; /* the bottle that is to be compared with the game, as in retry.h; or -1 */
  guint16 remembered[WATER_MAX_BOTTLES]; /* in what is shown, as in play.h */
  guint n_remembered;
  gboolean won;  /* in Play */
  gboolean lost; /* proved, and the user wants to know */
} WaterScene;

typedef enum
{
  WATER_SCENE_VIEW_BOARD,
  WATER_SCENE_VIEW_PICTURE,
  WATER_SCENE_VIEW_BOTH,
} WaterSceneView;

/* Works out all that follows from the parts, but for the counts and the open question. */
void water_scene_derive (WaterScene *self);

/* The whole game's pour number @index, from 0, which is made in @position. */
WaterPour water_scene_get_pour (const WaterScene *self, const WaterLevel *position, guint index);
/* A copy of the document in which the moves played are those that lead to what is shown. */
WaterDocument *water_scene_dup_followed (const WaterScene *self);

gboolean water_scene_shows_start (const WaterScene *self);
/* Whether the level may be solved and played: its counts add up, and no question is open. */
gboolean water_scene_is_ready (const WaterScene *self);
/* Whether the start is shown, and no tool is in the way. */
gboolean water_scene_can_correct (const WaterScene *self);
/* Whether a tool is chosen, or an open question is being asked. */
gboolean water_scene_is_correcting (const WaterScene *self);
/* Whether that question is asked by drawing the level in two ways, in place of the board. */
gboolean water_scene_is_choosing (const WaterScene *self);
/* What a picture that nobody asked for would disturb. A level that @is_edited counts as begun. */
SolventActivity water_scene_get_activity (const WaterScene *self, gboolean is_edited);
/* Whether the user may choose between the picture and the board. */
gboolean water_scene_offers_picture (const WaterScene *self);
/* The picture to show, or NULL: the one that the boxes lie in where they are shown, and otherwise
 * the whole original. */
SolventPixels *water_scene_get_picture (const WaterScene *self);
WaterSceneView water_scene_get_view (const WaterScene *self);
/* Whether there is anything for water_state_put_down() to drop. */
gboolean water_scene_has_in_hand (const WaterScene *self);
/* Whether the advice is to take moves back: the position is lost, or an earlier one is worth the
 * undos. */
gboolean water_scene_can_go_back (const WaterScene *self);
/* The highest layer that is still to be entered, of the bottle that has just opened. */
gboolean water_scene_find_unread_slot (const WaterScene *self, WaterSlot *slot);
gboolean water_scene_has_slot (const WaterScene *self, WaterSlot slot);
/* Whether @colour is one of the palette's, and so neither empty nor hidden. */
gboolean water_scene_has_colour (const WaterScene *self, WaterColour colour);
gboolean water_scene_starts_row (const WaterScene *self, guint bottle);
/* Whether there is a question, and the counts allow @colour as its answer. WATER_EMPTY says that
 * the layer is air, and WATER_HIDDEN that the game does not show it. */
gboolean water_scene_can_answer (const WaterScene *self, WaterColour colour);
/* Whether the marked move carries a layer that the game still hides, and may need to be made twice.
 */
gboolean water_scene_carries_remembered (const WaterScene *self);
gboolean water_scene_can_add_obstacle (const WaterScene *self, WaterAppearance appearance);
/* What the obstacle being placed asks for. A colour tag asks as WATER_UNTIL_COLOUR does, and no
 * obstacle at all as WATER_UNTIL_NEVER. */
WaterUntil water_scene_get_wanted (const WaterScene *self);
/* Whether what is typed stands for colours just now. */
gboolean water_scene_takes_colour_keys (const WaterScene *self);
