#include "core/water/screenshot/choices.h"

#include "core/water/screenshot/float.h"

#include <string.h>

/* In log odds. */
#define ODD_SIZE 1.5f   /* against a vessel of another capacity than the rest */
#define RARE_HOLD 0.8f  /* against ice or stone, which are rarer than in the drawn scenes */
#define HIDDEN_TOP 3.0f /* against a hidden layer with nothing on it */

#define TAG_WEIGHT                                                                                 \
  0.3f /* of seeing the tag itself, beside what the cover as a whole looks like                    \
        */
#define HEIGHT_ERROR 0.05f /* of the locator, as a share of the height */

/* Keeps the likeliest, in order. */
static void
offer (ShotChoices *self, const ShotChoice *choice, float cost)
{
  int place = self->count;

  while (place > 0 && cost < self->choices[place - 1].cost)
    place--;
  if (place == SHOT_CHOICES_MAX ||
      (place > 0 && cost > self->choices[0].cost + SHOT_CHOICES_MAX_COST))
    return;
  self->count = MIN (self->count + 1, SHOT_CHOICES_MAX);
  memmove (self->choices + place + 1, self->choices + place,
           (self->count - place - 1) * sizeof (ShotChoice));
  self->choices[place] = *choice;
  self->choices[place].cost = cost;
}

/* Each of the following offers variations of the likeliest choice so far. */

static void
offer_lifted (ShotChoices *self, const ShotVessel *vessel)
{
  ShotChoice choice = self->choices[0];
  ShotPiece piece;
  float odds = shot_stack_find_single (&piece, vessel, SHOT_ROLE_LIFTED);

  if (choice.stack.height == WATER_MAX_LAYERS || odds < -4)
    return;
  choice.stack.pieces[choice.stack.height++] = piece;
  offer (self, &choice, choice.cost - odds);
}

static void
offer_hidden (ShotChoices *self)
{
  ShotChoice likeliest = self->choices[0];

  for (int i = 0; i < likeliest.stack.height; i++)
    {
      ShotChoice choice = likeliest;
      float odds = choice.stack.pieces[i].hidden, top = HIDDEN_TOP * (i + 1 == choice.stack.height);

      choice.stack.pieces[i].hidden = -odds;
      offer (self, &choice, choice.cost + 1.5f * fabsf (odds) + (odds > 0 ? -top : top));
    }
}

static void
offer_stacks (ShotChoices *self, const ShotStacks stacks)
{
  for (int height = 0; height <= WATER_MAX_LAYERS; height++)
    offer (self, &(ShotChoice){ .kind = SHOT_KIND_OPEN, .stack = stacks[height] },
           stacks[height].cost);
}

/* The locator gives a vessel's height and the inspector the room in it, each with its own errors.
 */
static void
offer_sizes (ShotChoices *self, const ShotVessel *vessel, const ShotMeasures *measures, float scale)
{
  float height = vessel->spot.box.height / scale, room = shot_stack_measure_room (vessel) / scale;
  float taller = CLAMP (
      ((height - measures->height + room) / measures->pitch - measures->capacity) / 2, -20, 20);
  float error = HEIGHT_ERROR * shot_float_max (height, measures->height) / measures->pitch;
  float costs[2];
  int extras[2] = { (int) floorf (taller), (int) floorf (taller) + 1 }, best;
  ShotChoice other;

  for (int i = 0; i < 2; i++)
    costs[i] = shot_float_square ((extras[i] - taller) / error) / 2 + ODD_SIZE * (extras[i] != 0);
  best = costs[1] < costs[0];
  for (int i = 0; i < self->count; i++)
    self->choices[i].extra = extras[best];
  other = self->choices[0];
  other.extra = extras[!best];
  offer (self, &other, other.cost + costs[!best] - costs[best]);
}

static void
offer_kinds (ShotChoices *self, const ShotVessel *vessel)
{
  ShotChoice open = self->choices[0];

  for (ShotKind kind = SHOT_KIND_HELD; kind <= SHOT_KIND_COVERED; kind++)
    {
      ShotChoice choice = open;
      float cost = logf ((vessel->kinds[SHOT_KIND_OPEN] + 1e-6f) / (vessel->kinds[kind] + 1e-9f));

      choice.kind = kind;
      if (kind == SHOT_KIND_HELD)
        cost += RARE_HOLD;
      else
        choice = (ShotChoice){ .kind = kind, .stack.height = kind == SHOT_KIND_TAGGED };
      if (kind == SHOT_KIND_TAGGED)
        cost -= TAG_WEIGHT * shot_stack_find_single (choice.stack.pieces, vessel, SHOT_ROLE_TAG);
      offer (self, &choice, open.cost + cost);
    }
}

void
shot_choices_find (ShotChoices *self,
                   const ShotBoard *board,
                   const ShotMeasures *measures,
                   int index,
                   const ShotStacks stacks)
{
  const ShotVessel *vessel = &board->vessels[index];
  float scale = measures->scales[index], least;

  self->count = 0;
  offer_stacks (self, stacks);
  offer_lifted (self, vessel);
  offer_hidden (self);
  offer_sizes (self, vessel, measures, scale);
  offer_kinds (self, vessel);
  offer (self, &(ShotChoice){ .kind = SHOT_KIND_NOTHING },
         self->choices[0].cost + board->odds[index]);

  least = self->choices[0].cost;
  for (int i = 0; i < self->count; i++)
    self->choices[i].cost -= least;
  while (self->choices[self->count - 1].cost > SHOT_CHOICES_MAX_COST)
    self->count--;
}
