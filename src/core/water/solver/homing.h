/* A stronger bound for the ball rule, from the order in which colours can get their homes. Private
 * to the solver. */
#pragma once

#include "core/water/solver/space.h"

/* The traits for which it holds: all bottles are alike, and each colour fills one. */
#define WATER_HOMING_HOLDS_FOR WATER_TRAIT_BALL

/* So much of its work takes about as long as one state of the real game. */
#define WATER_HOMING_WORK_PER_STATE 64

#define WATER_HOMING_MAX_REACH 16

/* A bound on the moves that sort @state, in a @space with homes, by any line that keeps to what
 * space.c says of lodgings. It is above @n_moves where it can rule that out. It searches only where
 * fewer than @reach of those moves are to spare, since the work about trebles with each, and adds
 * that work to @work. It keeps nothing, so any thread may ask. */
guint water_homing_bound (
    const WaterSpace *space, const WaterFormId *state, guint n_moves, guint reach, guint64 *work);
