/* What the user is doing on the Water Sort page, apart from the document. These are plain values,
 * which the state owns. Each has its own file of commands. */
#pragma once

#include "core/water/document/document.h"

/* What the pointer has been doing since it was pressed on the board. */
typedef enum
{
  WATER_GESTURE_NONE,
  WATER_GESTURE_PAINT,
  WATER_GESTURE_CORRECT, /* the layer at the cursor is to be asked about, on release */
  WATER_GESTURE_CARRY, /* the bottle at the cursor is to be asked about, or dragged to another place
                        */
} WaterGesture;

/* Editing a level: see state-edit.h, state-obstacle.h and state-pointer.h. */
typedef struct
{
  WaterSlot cursor;
  WaterColour brush;
  gboolean painting;       /* the brush is in hand, and a press on a layer uses it */
  gboolean stroke_is_open; /* the last edit was paint, which may be carried further */
  WaterGesture gesture;
  guint64 selected;        /* the bottles that the next obstacle goes on */
  int placing;             /* the obstacle that is being asked about, or -1 */
  gboolean placing_is_new; /* the last edit added it */
} WaterEditor;

/* Playing a level, or following its solution: see state-play.h. */
typedef struct
{
  int held;          /* the bottle picked up, or -1 */
  int opened;        /* the covered bottle whose layers are being entered, or -1 */
  WaterMove refused; /* the last pour tried, where it was illegal; otherwise from 0 to 0 */
  gboolean wants_hint;
  guint n_back;        /* how many of the moves played Follow has stepped back over, only to look */
  gboolean has_jumped; /* to where a later picture shows, and nothing has been done since */
  gboolean has_forgotten;  /* what was learned, as the game has dealt again; likewise */
  gboolean is_other_level; /* a picture was not taken for the open level, and has replaced it */
  /* The pour that led to what is shown; its amount is 0 where there was none. */
  WaterPour motion;
  WaterLevel before_motion;
} WaterPlayer;

/* How the user wants the level shown: see state.h. */
typedef struct
{
  gboolean wants_picture;
  gboolean wants_dots; /* on every layer of the picture, and not only on those in doubt */
  gboolean wants_symbols;
  gboolean wants_warnings;
  WaterRows fitted_rows; /* those that suit the board's size */
} WaterDisplay;
