/* A layer is proved in one of three ways: it is seen where it cannot have moved from; it is among
 * layers that the counts leave one colour for; or every way from the start agrees on it. */
#include "core/water/later/hidden-proof.h"

#include "core/water/rules/rules.h"

#define WAYS_STATES 60000

static gboolean
is_all_hidden (const WaterBottle *bottle)
{
  return bottle->height > 0 && bottle->layers[0] == WATER_HIDDEN &&
         bottle->layers[bottle->height - 1] == WATER_HIDDEN;
}

/* The layer of the start that the hidden @layer of a later @bottle is, or -1. Only draining shifts
 * it, and leaves the highest hidden ones to the last; in a bottle that was covered, it is not
 * known how high those were. */
static int
find_origin (const WaterLevel *start, guint index, const WaterBottle *bottle, guint layer)
{
  const WaterBottle *first = &start->bottles[index];
  guint above = 0;

  if (start->rule != WATER_RULE_DRAIN)
    return layer < first->height ? (int) layer : -1;
  if ((water_level_find_covered (start) & WATER_BIT (index)) && !is_all_hidden (bottle))
    return -1;
  for (guint j = layer; j < bottle->height; j++)
    above += bottle->layers[j] == WATER_HIDDEN;
  for (int j = first->height - 1; j >= 0; j--)
    if (first->layers[j] == WATER_HIDDEN && --above == 0)
      return j;
  return -1;
}

gboolean
water_hidden_proof_align (WaterHiddenProof *self,
                          const WaterDocument *document,
                          const WaterLevel *now)
{
  WaterRetraceTask *task = &self->task;
  guint64 closed = water_rules_get_closed (&document->level);

  *self = (WaterHiddenProof){ { document->level, document->level, .max_states = WAYS_STATES } };
  memcpy (task->known, document->level.bottles, sizeof task->known);
  for (guint i = 0; i < now->n_bottles; i++)
    {
      WaterBottle *first = &task->from.bottles[i], *last = &task->to.bottles[i];

      WATER_FOR_EACH (j, document->learned[i] & ((1u << first->height) - 1))
        first->layers[j] = WATER_HIDDEN;
      *last = now->bottles[i];
      last->capacity = first->capacity;
      /* Nothing is seen of a bottle that is still closed. */
      if ((closed & WATER_BIT (i)) && is_all_hidden (last))
        *last = *first;
      if (last->height > last->capacity)
        return FALSE;

      for (guint j = 0; j < last->height; j++)
        if (last->layers[j] == WATER_HIDDEN)
          {
            int origin = find_origin (&task->from, i, last, j);

            if (origin < 0)
              return FALSE;
            first->layers[origin] = WATER_HIDDEN;
          }
    }
  return TRUE;
}

gboolean
water_hidden_proof_remember (WaterHiddenProof *self, const WaterLevel *known)
{
  WaterRetraceTask *task = &self->task;

  for (guint i = 0; i < known->n_bottles; i++)
    for (guint j = 0; j < task->to.bottles[i].height; j++)
      {
        WaterColour remembered = known->bottles[i].layers[j], *layer;

        if (task->to.bottles[i].layers[j] != WATER_HIDDEN || remembered == WATER_HIDDEN)
          continue;
        layer = &task->known[i].layers[find_origin (&task->from, i, &task->to.bottles[i], j)];
        if (*layer != WATER_HIDDEN && *layer != remembered)
          return FALSE;
        self->n_witnesses += *layer == remembered;
        *layer = remembered;
      }
  return TRUE;
}

static void
fill_position (const WaterHiddenProof *self, const WaterBottle *known, WaterLevel *position)
{
  const WaterRetraceTask *task = &self->task;

  *position = task->to;
  for (guint i = 0; i < position->n_bottles; i++)
    for (guint j = 0; j < position->bottles[i].height; j++)
      if (position->bottles[i].layers[j] == WATER_HIDDEN)
        position->bottles[i].layers[j] =
            known[i].layers[find_origin (&task->from, i, &task->to.bottles[i], j)];
}

/* Learns the layers that cannot have moved. FALSE where one differs from what was known. */
static gboolean
take_unmoved (WaterHiddenProof *self)
{
  WaterRetraceTask *task = &self->task;

  for (guint i = 0; i < task->to.n_bottles; i++)
    for (guint j = water_retrace_count_unmoved (task->to.rule, &task->to.bottles[i]); j-- > 0;)
      {
        WaterColour seen = task->to.bottles[i].layers[j], *known = &task->known[i].layers[j];

        if (seen == WATER_HIDDEN)
          continue;
        if (*known != WATER_HIDDEN && *known != seen)
          return FALSE;
        self->n_witnesses += *known == seen;
        *known = seen;
      }
  return TRUE;
}

/* A bit for each layer of the start that is unknown, and is not still hidden in its place. */
static guint
find_open (const WaterRetraceTask *task, guint bottle)
{
  const WaterBottle *last = &task->to.bottles[bottle];
  guint open = 0;

  for (guint j = 0; j < task->known[bottle].height; j++)
    open |= (task->known[bottle].layers[j] == WATER_HIDDEN) << j;
  for (guint j = 0; j < last->height; j++)
    if (last->layers[j] == WATER_HIDDEN)
      open &= ~(1u << find_origin (&task->from, bottle, last, j));
  return open;
}

/* The colours that the later view has more of must have come from the open layers. */
static gboolean
count_found (WaterHiddenProof *self)
{
  WaterRetraceTask *task = &self->task;
  guint64 covered = water_level_find_covered (&task->from);
  WaterLevel start = task->from, position;
  int air, room_for_air = 0;

  memcpy (start.bottles, task->known, sizeof task->known);
  fill_position (self, task->known, &position);
  self->n_open = 0;
  for (guint i = 0; i < start.n_bottles; i++)
    {
      self->n_open += __builtin_popcount (find_open (task, i));
      room_for_air += covered & WATER_BIT (i) ? __builtin_popcount (find_open (task, i)) : 0;
    }

  air = (int) self->n_open;
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    {
      int more =
          (int) water_level_count (&position, colour) - (int) water_level_count (&start, colour);

      if (more < 0)
        return FALSE;
      task->found[colour] = more;
      air -= more;
    }
  task->found[WATER_EMPTY] = air;
  return air >= 0 && air <= room_for_air;
}

static void
take_forced (WaterHiddenProof *self)
{
  WaterRetraceTask *task = &self->task;

  for (guint colour = WATER_EMPTY; colour <= WATER_MAX_COLOURS; colour++)
    for (guint i = 0; i < task->from.n_bottles && task->found[colour] == self->n_open; i++)
      WATER_FOR_EACH (j, find_open (task, i))
        task->known[i].layers[j] = colour;
}

gboolean
water_hidden_proof_weigh (WaterHiddenProof *self, SolventBudget *budget)
{
  g_autoptr (WaterRetrace) ways = NULL;

  if (!take_unmoved (self) || !count_found (self))
    return FALSE;
  take_forced (self);
  count_found (self);

  ways = water_retrace (&self->task, budget);
  if (ways->reached && ways->certain)
    memcpy (self->task.known, ways->agreed, sizeof ways->agreed);
  count_found (self);
  self->reached = ways->reached;
  return ways->reached || !ways->certain;
}

void
water_hidden_proof_record (const WaterHiddenProof *self, WaterDocument *document, guint64 unsure)
{
  guint64 covered = water_level_find_covered (&document->level);

  for (guint i = 0; i < document->level.n_bottles; i++)
    {
      WaterBottle *bottle = &document->level.bottles[i], proved = self->task.known[i];

      for (guint j = 0; j < proved.height; j++)
        if (bottle->layers[j] == WATER_HIDDEN && proved.layers[j] != WATER_HIDDEN &&
            (unsure & WATER_BIT (proved.layers[j])))
          proved.layers[j] = WATER_HIDDEN;
      while (proved.height > 0 && proved.layers[proved.height - 1] == WATER_EMPTY)
        proved.height--;
      /* A covered bottle's height is known only once its top layer is, so nothing is recorded for
       * it before that. */
      if ((covered & WATER_BIT (i)) && proved.height > 0 &&
          proved.layers[proved.height - 1] == WATER_HIDDEN)
        continue;

      for (guint j = 0; j < proved.height; j++)
        document->learned[i] |= (bottle->layers[j] != proved.layers[j]) << j;
      *bottle = proved;
    }
}

/* What was lifted by a bottle that is seen to be finished follows from the position. A key leaves
 * no such trace, nor does a finished bottle that still hides layers. */
static guint64
find_lifted (const WaterRetraceTask *task, const WaterLevel *position)
{
  guint64 freed = 0;

  for (guint i = 0; i < position->n_obstacles; i++)
    {
      const WaterObstacle *obstacle = &position->obstacles[i];
      const WaterBottle *first = &task->known[obstacle->key_bottle];
      const WaterBottle *last = &position->bottles[obstacle->key_bottle];
      gboolean dug = FALSE, opened = FALSE;

      for (guint j = 0; j <= obstacle->key_layer + 1u && j < first->height; j++)
        dug |= first->layers[j] != WATER_HIDDEN && first->layers[j] != last->layers[j];
      WATER_FOR_EACH (j, obstacle->kind == WATER_OBSTACLE_CLOSED ? obstacle->bottles : 0)
        opened |= is_all_hidden (&task->from.bottles[j])
                      ? !is_all_hidden (&task->to.bottles[j])
                      : memcmp (&task->known[j], &position->bottles[j], sizeof *first) != 0;
      freed |= opened || (obstacle->until == WATER_UNTIL_KEY && dug) ? WATER_BIT (i) : 0;
    }
  return freed;
}

void
water_hidden_proof_get_position (const WaterHiddenProof *self,
                                 const WaterDocument *document,
                                 WaterLevel *position)
{
  fill_position (self, document->level.bottles, position);
  position->lifted = find_lifted (&self->task, position);
}
