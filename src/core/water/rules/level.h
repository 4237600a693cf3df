/* A Water Sort position. rules.h says how it may change.
 *
 * A level is a plain value: copy it by assignment. Bottles count from 0 here, and from 1 wherever
 * a person reads them. Whatever is unused is zero, so that levels compare with memcmp(). */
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

/* Sets of bottles, of colours and of obstacles have a bit for each member. */
#define WATER_BIT(n) ((guint64) 1 << (n))
#define WATER_FOR_EACH(member, set)                                                                \
  for (guint64 member##_rest = (set), (member);                                                    \
       member##_rest != 0 && ((member) = __builtin_ctzll (member##_rest), TRUE);                   \
       member##_rest &= member##_rest - 1)

typedef enum
{
  WATER_OBSTACLE_CLOSED,       /* nothing goes in or out */
  WATER_OBSTACLE_RECEIVE_ONLY, /* nothing goes out */
  WATER_OBSTACLE_ONE_COLOUR,   /* only one colour goes in */
} WaterObstacleKind;

/* What lifts an obstacle. */
typedef enum
{
  WATER_UNTIL_NEVER,
  WATER_UNTIL_COLOUR,  /* a bottle of that colour is finished */
  WATER_UNTIL_BOTTLES, /* any of those bottles is finished */
  WATER_UNTIL_COLOURS, /* bottles of that many colours are finished */
  WATER_UNTIL_KEY,     /* the key's bottle is not closed, and nothing lies on the key */
} WaterUntil;

typedef struct
{
  guint64 bottles; /* those that it lies on */
  guint64 until_bottles;
  guint8 kind;        /* a WaterObstacleKind */
  WaterColour colour; /* the one that may go in */
  guint8 until;       /* a WaterUntil, which says which of the other members count */
  WaterColour until_colour;
  guint8 until_colours;
  guint8 key_bottle;
  guint8 key_layer;
  guint8 unused;
} WaterObstacle;

typedef struct
{
  WaterRule rule;
  guint n_bottles;
  WaterBottle bottles[WATER_MAX_BOTTLES];
  gboolean whole_pours; /* a run that does not fit its target does not move at all */
  guint n_obstacles;
  WaterObstacle obstacles[WATER_MAX_OBSTACLES];
  /* What the moves so far have done in a level with obstacles. Both are 0 at the start. */
  guint64 lifted;      /* obstacles; ask water_rules_get_standing(), since more may be due */
  guint64 poured_from; /* bottles */
  /* The first release's goal, under which no colour has to gather. It serves only to find again the
   * moves that a file of that release counted its step in. */
  gboolean may_spread;
  guint unused;
} WaterLevel;

typedef struct
{
  guint8 from;
  guint8 to;
} WaterMove;

/* A move that was played. It may carry less than the rule allows, where the game left behind a
 * layer that was hidden at the time. */
typedef struct
{
  WaterMove move;
  guint8 amount;
} WaterPour;

/* "water", "ball" or "drain", as in files and on the command line. */
const char *water_level_rule_to_string (WaterRule rule);
gboolean water_level_rule_from_string (const char *name, WaterRule *rule);

guint water_level_count (const WaterLevel *self, WaterColour colour);
/* The commonest capacity, and the larger where two tie; 0 where no bottle has one yet. */
guint water_level_usual_capacity (const WaterLevel *self);
/* Adds empty bottles of the usual capacity; FALSE, with no change, past WATER_MAX_BOTTLES. */
gboolean water_level_add_bottles (WaterLevel *self, guint count);
/* The same for one bottle of any @capacity. */
gboolean water_level_add_bottle (WaterLevel *self, guint capacity);

/* The bottles that are all hidden because they were closed at the start. Only in these may a hidden
 * layer turn out to be air. */
guint64 water_level_find_covered (const WaterLevel *self);
