/* A Water Sort position and the rules that change it.
 *
 * A level is a plain value: copy it by assignment. Bottles count from 0 here, and from 1 wherever
 * a person reads them. Unused layers and bottles are zero. */
#pragma once

#include "core/base/limits.h"

/* 1 to WATER_MAX_COLOURS, or one of the two below. */
typedef guint8 WaterColour;

#define WATER_EMPTY ((WaterColour) 0)
#define WATER_HIDDEN ((WaterColour) 255)

typedef enum
{
  WATER_RULE_WATER, /* the top run of one colour, or as much of it as fits */
  WATER_RULE_BALL,  /* the top layer alone */
  WATER_RULE_DRAIN, /* as water, but from the bottom of the source */
} WaterRule;

typedef struct
{
  guint8 capacity;
  guint8 height;
  WaterColour layers[WATER_MAX_LAYERS]; /* bottom first */
} WaterBottle;

typedef struct
{
  WaterRule rule;
  guint n_bottles;
  WaterBottle bottles[WATER_MAX_BOTTLES];
} WaterLevel;

typedef struct
{
  guint8 from;
  guint8 to;
} WaterMove;

/* "water", "ball" or "drain", as in files and on the command line. */
const char *water_level_rule_to_string (WaterRule rule);
gboolean water_level_rule_from_string (const char *name, WaterRule *rule);

/* The colour that would leave @bottle next, or WATER_EMPTY. */
WaterColour water_level_pouring_colour (const WaterLevel *self, guint bottle);

/* How many layers @move would carry: 0 where it is illegal. A hidden layer matches nothing. */
guint water_level_measure_pour (const WaterLevel *self, WaterMove move);
/* Makes @move, and returns the layers carried. An illegal move changes nothing. */
guint water_level_pour (WaterLevel *self, WaterMove move);

/* Whether every bottle is empty, or full of one known colour. */
gboolean water_level_is_sorted (const WaterLevel *self);
guint water_level_count (const WaterLevel *self, WaterColour colour);
/* The commonest capacity, and the larger where two tie; 0 for no bottles. */
guint water_level_usual_capacity (const WaterLevel *self);
/* Adds empty bottles of the usual capacity; FALSE, with no change, past WATER_MAX_BOTTLES. */
gboolean water_level_add_bottles (WaterLevel *self, guint count);
