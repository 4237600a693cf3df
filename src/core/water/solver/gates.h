/* A level's obstacles as the searches see them. Private to the solver. */
#pragma once

#include "core/water/solver/forms.h"

/* What holds in every position. */
typedef struct
{
  const WaterLevel *level;
  guint64 standing;                     /* at the start */
  guint64 always_pinned;                /* bottles */
  guint64 fixed;                        /* bottles that nothing ever leaves */
  guint64 unfit[WATER_MAX_COLOURS + 1]; /* by colour, the bottles that it cannot end up filling */
  gboolean hopeless;                    /* some bottle can never be sorted */
} WaterGates;

/* @level must outlive @self. */
void water_gates_init (WaterGates *self, const WaterLevel *level, const WaterInventory *inventory);

/* The bottles that keep their places while those obstacles stand. */
static inline guint64
water_gates_find_pinned (const WaterGates *self, guint64 standing)
{
  return self->always_pinned |
         (standing != 0 ? water_rules_find_involved (self->level, standing) : 0);
}

/* Those with a key in them that is still needed. */
guint64 water_gates_find_keyed (const WaterGates *self, guint64 standing);
/* Those that a colour may have a reason to end in, or not to, other than what they hold. */
guint64 water_gates_find_special (const WaterGates *self, guint64 standing);

/* As water_rules_lift(), for a position given as the form of each bottle. */
guint64 water_gates_lift (const WaterGates *self,
                          const WaterForms *forms,
                          const WaterFormId *bottles,
                          guint64 standing);
