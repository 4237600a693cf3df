/* Asks homing.c about a batch of nodes on other cores, while the search deals with the answers.
 * Private to the solver. */
#pragma once

#include "core/water/solver/store.h"

#define WATER_SCREEN_MAX_NODES 2048

typedef struct _WaterScreen WaterScreen;

/* @n_threads includes the caller's. The others start only when there is work enough for them. No
 * result depends on how many there are. */
WaterScreen *water_screen_new (const WaterSpace *space, guint n_threads);
void water_screen_free (WaterScreen *self);

/* Copies @node into the next batch. */
void water_screen_add (WaterScreen *self, const WaterNode *node);
/* Starts trying to rule out @cost for each node of the batch that is yet to be expanded. */
void water_screen_begin (WaterScreen *self, guint cost);
/* Waits for the node at @place in the batch. No solution through it has fewer moves than this. */
guint water_screen_get_cost (WaterScreen *self, guint place);
/* Waits for the rest, empties the batch, and returns the work that it took. */
guint64 water_screen_end (WaterScreen *self);
