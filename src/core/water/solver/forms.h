/* Every form that a level's bottles can take, numbered, so that a position is a row of small
 * numbers and a pour is two look-ups. Private to the solver.
 *
 * There are few: liquid only lands on its own colour, so a bottle either holds one colour, or is
 * what is left of a starting bottle with more or less of its top colour. */
#pragma once

#include "core/water/rules/inventory.h"
#include "core/water/rules/rules.h"

typedef guint16 WaterFormId;

typedef enum
{
  WATER_FORM_EMPTY,
  WATER_FORM_MIXED,
  /* The rest hold one colour. space.c explains the last two. */
  WATER_FORM_PLAIN,
  WATER_FORM_LODGING,
  WATER_FORM_HOME, /* its contents are left out: it has room for all of its colour */
} WaterFormKind;

typedef struct
{
  guint8 kind; /* a WaterFormKind */
  guint8 room;
  WaterColour gives; /* the colour that would leave; WATER_EMPTY for a home, or under a cork */
  WaterColour takes; /* the colour on top */
  guint8 run;        /* the length of the run that would leave */
  guint8 offer;      /* the layers that one move would carry, given room */
  guint8 runs;
  guint8 origin;   /* of a mixed one: the first starting bottle that can come to look like this */
  guint8 pieces;   /* its runs, or its balls: each takes a move to shift */
  guint8 sorted;   /* the level is won when all its bottles are; a home counts as full */
  guint8 complete; /* as the rules judge its bottle */
  /* The run that would leave last, and how many of the pieces it is; 0 where it cannot stay. */
  WaterColour anchor;
  guint8 worth;
  /* With one layer fewer, and with @offer fewer. With N layers more is this form's number plus N.
   */
  WaterFormId less;
  WaterFormId poured;
  WaterFormId lodging; /* the same bottle as a lodging, where it could be a home; otherwise 0 */
  guint64 colours;     /* a bit for each that it holds */
  WaterBottle bottle;
} WaterForm;

typedef struct
{
  WaterRule rule;
  gboolean whole_pours;
  gboolean corks;
  guint usual_capacity;
  WaterInventory inventory;
  guint64 homing; /* a bit for each colour that gets a home */

  WaterForm *all;
  WaterFormId start[WATER_MAX_BOTTLES];
  WaterFormId home[WATER_MAX_COLOURS + 1];
  /* By capacity and colour: a plain bottle with one layer. */
  WaterFormId opened[WATER_MAX_LAYERS + 1][WATER_MAX_COLOURS + 1];
} WaterForms;

void water_forms_init (WaterForms *self, const WaterLevel *level, gboolean homes);
void water_forms_clear (WaterForms *self);

/* For a @target that is empty, or has the colour of @source on top. */
static inline guint
water_forms_measure_pour (const WaterForms *self, const WaterForm *source, const WaterForm *target)
{
  return water_rules_fit (self->whole_pours, source->offer, target->room);
}

/* Makes a pour that is legal, and returns the layers carried. */
static inline guint
water_forms_pour (const WaterForms *self, WaterFormId *from, WaterFormId *to)
{
  const WaterForm *source = &self->all[*from], *target = &self->all[*to];
  guint amount = water_forms_measure_pour (self, source, target);

  if (target->kind == WATER_FORM_EMPTY)
    *to = self->opened[target->room][source->gives] + amount - 1;
  else
    *to += amount;

  if (amount == source->offer)
    *from = source->poured;
  else
    for (guint i = 0; i < amount; i++)
      *from = self->all[*from].less;
  return amount;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WaterForms, water_forms_clear)
