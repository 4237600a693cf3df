/* The graph that the searches walk: its states, its steps and its bound. Private to the solver. */
#pragma once

#include "core/water/solver/gates.h"

/* A state is one form for each bottle, and then the obstacles that stand. A bottle that is pinned
 * keeps its place. The places of the rest do not matter, so their forms are in rising order. */
typedef struct
{
  WaterForms forms;
  WaterGates gates;
  guint n_bottles;
  guint length; /* of a state */
  gboolean lodgings_could_serve;
} WaterSpace;

#define WATER_OBSTACLES_PER_ID (8 * sizeof (WaterFormId))
#define WATER_MAX_STATE (WATER_MAX_BOTTLES + WATER_MAX_OBSTACLES / WATER_OBSTACLES_PER_ID)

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

#define WATER_MAX_WASTE WATER_MAX_LAYERS

/* Without @homes, every step is one plain move. @level must outlive @self. */
void water_space_init (WaterSpace *self, const WaterLevel *level, gboolean homes);
void water_space_clear (WaterSpace *self);

/* Writes the first state, and returns its bound: no solution has fewer moves. */
guint water_space_start (const WaterSpace *self, WaterFormId *state);
gboolean water_space_is_sorted (const WaterSpace *self, const WaterFormId *state);

static inline guint64
water_space_get_standing (const WaterSpace *self, const WaterFormId *state)
{
  guint64 standing = 0;

  for (guint i = self->length; i-- > self->n_bottles;)
    standing = standing << WATER_OBSTACLES_PER_ID | state[i];
  return standing;
}

/* The place of @colour's home, or n_bottles where it has none. */
static inline guint
water_space_find_home (const WaterSpace *self, const WaterFormId *state, WaterColour colour)
{
  guint place = 0;

  if ((self->forms.homing & WATER_BIT (colour)) == 0)
    return self->n_bottles;
  while (place < self->n_bottles && state[place] != self->forms.home[colour])
    place++;
  return place;
}

/* The most pieces of a colour with no home yet that can stay where they are in @places, which
 * include all its anchors. */
guint water_space_count_staying (const WaterSpace *self,
                                 const WaterFormId *state,
                                 guint64 places,
                                 WaterColour colour);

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
