/* The few things that each place on a board may be, judged by its look alone. */
#pragma once

#include "core/water/screenshot/stack.h"

#define SHOT_CHOICES_MAX 8
/* In log odds: what is less likely than this is never chosen, whatever the counts say. */
#define SHOT_CHOICES_MAX_COST 8.0f

typedef struct
{
  float cost;      /* in log odds, against the likeliest */
  ShotKind kind;   /* one of the four that are in play, or SHOT_KIND_NOTHING */
  int extra;       /* layers that it holds beyond the usual capacity; may be negative */
  ShotStack stack; /* or its tag, as the one piece */
} ShotChoice;

typedef struct
{
  int count;
  ShotChoice choices[SHOT_CHOICES_MAX]; /* the likeliest first */
} ShotChoices;

/* For the place of that @index, whose @stacks those are. */
void shot_choices_find (ShotChoices *self,
                        const ShotBoard *board,
                        const ShotMeasures *measures,
                        int index,
                        const ShotStacks stacks);
