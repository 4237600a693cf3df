/* The graph that the searches walk: its states, its steps and its bound. Private to the solver. */
#pragma once

#include "core/water/solver/forms.h"

/* A state is one form for each bottle, in rising order, since bottles' places do not matter. */
typedef struct
{
  WaterForms forms;
  guint n_bottles;
} WaterSpace;

typedef enum
{
  WATER_STEP_PLAIN,
  WATER_STEP_HOME,    /* makes @to its colour's home */
  WATER_STEP_LODGING, /* makes it a lodging */
  WATER_STEP_WHOLE,   /* goes on pouring, wherever there is room, until the run is gone */
} WaterStepKind;

/* A pour or, where @from and @to are the same, a decision about that bottle; and then the moves
 * that it forces. Both count places in the state. */
typedef struct
{
  guint8 from;
  guint8 to;
  guint8 kind;  /* a WaterStepKind */
  guint8 waste; /* how much the moves made plus the bound go up */
} WaterStep;

#define WATER_MAX_STEPS (2 * WATER_MAX_BOTTLES * WATER_MAX_BOTTLES)
#define WATER_MAX_WASTE WATER_MAX_LAYERS

/* Without @homes, every step is one plain move. */
void water_space_init (WaterSpace *self, const WaterLevel *level, gboolean homes);
void water_space_clear (WaterSpace *self);

/* Writes the first state, and returns its bound: no solution has fewer moves. */
guint water_space_start (const WaterSpace *self, WaterFormId *state);
gboolean water_space_is_sorted (const WaterSpace *self, const WaterFormId *state);

/* Writes up to WATER_MAX_STEPS, and returns how many. Some shortest solution uses only these. */
guint water_space_list_steps (const WaterSpace *self, const WaterFormId *state, WaterStep *steps);
/* Writes the state after @step, and returns the moves that it took; or -1 where that state turns
 * out to be of no use. */
int water_space_take_step (const WaterSpace *self,
                           const WaterFormId *state,
                           WaterStep step,
                           WaterFormId *next);

/* The part of the bound that pouring @colour can change, in a space without homes. */
int
water_space_measure_colour (const WaterSpace *self, const WaterFormId *state, WaterColour colour);

/* The WaterMoves, between the level's own bottles, for steps taken from the first state. */
GArray *water_space_replay (const WaterSpace *self, const WaterStep *steps, guint n_steps);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WaterSpace, water_space_clear)
