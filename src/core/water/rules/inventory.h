/* A level's totals, which no move changes, and the traits that tell a search which shortcuts are
 * safe. */
#pragma once

#include "core/base/random.h"
#include "core/water/rules/level.h"

#define WATER_MAX_LIQUID (WATER_MAX_BOTTLES * WATER_MAX_LAYERS)

/* What a level has in it. Each shortcut that a search takes lists the traits that it is known to
 * hold for, and is taken only where the level has no other. So a new rule, kind of obstacle or
 * condition, which gets a bit here by its number, starts with no shortcuts. */
typedef guint32 WaterTraits;

#define WATER_TRAIT_WHOLE_POURS (1u << 0)
#define WATER_TRAIT_CORKS (1u << 1)
#define WATER_TRAIT_MIXED_SIZES (1u << 2)
#define WATER_TRAIT_SHARED_COLOURS (1u << 3) /* some colour is not one bottle's worth */
#define WATER_TRAIT_RULE(rule) (1u << (8 + (rule)))
#define WATER_TRAIT_KIND(kind) (1u << (16 + (kind))) /* of an obstacle that stands */
#define WATER_TRAIT_UNTIL(until) (1u << (24 + (until)))

#define WATER_TRAIT_WATER WATER_TRAIT_RULE (WATER_RULE_WATER)
#define WATER_TRAIT_BALL WATER_TRAIT_RULE (WATER_RULE_BALL)
#define WATER_TRAIT_DRAIN WATER_TRAIT_RULE (WATER_RULE_DRAIN)
/* These only ever forbid moves, and forbid fewer as bottles are finished and keys are freed. */
#define WATER_TRAITS_OF_OBSTACLES                                                                  \
  (WATER_TRAIT_CORKS | WATER_TRAIT_KIND (WATER_OBSTACLE_CLOSED) |                                  \
   WATER_TRAIT_KIND (WATER_OBSTACLE_RECEIVE_ONLY) | WATER_TRAIT_KIND (WATER_OBSTACLE_ONE_COLOUR) | \
   WATER_TRAIT_UNTIL (WATER_UNTIL_NEVER) | WATER_TRAIT_UNTIL (WATER_UNTIL_COLOUR) |                \
   WATER_TRAIT_UNTIL (WATER_UNTIL_BOTTLES) | WATER_TRAIT_UNTIL (WATER_UNTIL_COLOURS) |             \
   WATER_TRAIT_UNTIL (WATER_UNTIL_KEY))

typedef struct
{
  guint16 layers[WATER_MAX_COLOURS + 1]; /* of each colour */
  guint hidden;
  guint covered;    /* the hidden layers that may be air */
  gboolean gathers; /* see water_rules_must_gather() */
  WaterTraits traits;
  guint8 bottles[WATER_MAX_LAYERS + 1]; /* of each capacity */
  /* The most bottles that so many layers fill exactly; 0 where they fill no set. */
  guint8 most_filled[WATER_MAX_LIQUID + 1];
} WaterInventory;

void water_inventory_init (WaterInventory *self, const WaterLevel *level);

static inline gboolean
water_inventory_has_only (const WaterInventory *self, WaterTraits traits)
{
  return (self->traits & ~traits) == 0;
}

static inline gboolean
water_inventory_can_fill (const WaterInventory *self, guint layers)
{
  return layers == 0 || (layers <= WATER_MAX_LIQUID && self->most_filled[layers] > 0);
}

/* The most bottles that @colour can be in when the level is won. */
static inline guint
water_inventory_count_final_bottles (const WaterInventory *self, WaterColour colour)
{
  return self->gathers ? self->layers[colour] > 0 : self->most_filled[self->layers[colour]];
}

/* FALSE only where no win has @colour in a bottle of @capacity. */
static inline gboolean
water_inventory_can_end_in (const WaterInventory *self, WaterColour colour, guint capacity)
{
  guint layers = self->layers[colour];

  return self->gathers ? layers == capacity
                       : layers >= capacity && water_inventory_can_fill (self, layers - capacity);
}

/* FALSE only where the colours certainly cannot all have bottles of their own to fill. */
gboolean water_inventory_may_fit (const WaterInventory *self);

void water_inventory_shuffle_colours (WaterColour *colours, guint length, SolventRandom *random);
