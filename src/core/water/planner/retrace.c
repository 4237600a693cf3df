/* A pour puts a colour only on itself, so wherever two colours meet in a bottle, they have met
 * there from the start. That keeps the search small: nothing up to the highest such meeting may
 * move.
 *
 * Positions are kept as the game shows them, and taken nearest to the goal first. When a layer in
 * question is uncovered, each colour that is still to be found is tried. A game that pours hidden
 * layers along does nothing that pouring again would not, so its ways are among these.
 *
 * A game may count a bottle as finished while it still hides some of its layers. So an obstacle
 * that such a bottle could lift is tried both standing and lifted, by a step that pours nothing. */
#include "core/water/planner/retrace.h"

#include "core/water/planner/hidden.h"
#include "core/water/rules/rules.h"

#define GREED 2 /* how much more the way ahead counts than the way behind */

typedef struct Node Node;
struct Node
{
  const Node *parent;
  WaterPour pour;
  guint depth, rank;
  /* The members from here on make up the position's key in the hash table. */
  guint64 standing;
  WaterBottle bottles[]; /* those shown, then those of the start as guessed so far */
};

typedef struct
{
  const WaterRetraceTask *task;
  guint n;
  guint64 covered; /* at first */
  guint8 unmoved[WATER_MAX_BOTTLES];
  GHashTable *seen; /* owns the nodes */
  GSequence *open;
  WaterRetrace *result;
} Search;

typedef struct
{
  WaterLevel level;
  WaterBottle guessed[WATER_MAX_BOTTLES];
} Position;

/* The layers up to the highest meeting of two colours. */
static guint
count_original (const WaterBottle *bottle)
{
  guint below_top_run = bottle->height;

  if (bottle->height == 0 || bottle->layers[bottle->height - 1] == WATER_HIDDEN)
    return bottle->height;
  while (below_top_run > 0 &&
         bottle->layers[below_top_run - 1] == bottle->layers[bottle->height - 1])
    below_top_run--;
  return below_top_run > 0 ? below_top_run + 1 : 0;
}

guint
water_retrace_count_unmoved (WaterRule rule, const WaterBottle *bottle)
{
  return rule == WATER_RULE_DRAIN ? 0 : count_original (bottle);
}

/* How many layers of @bottle, from @first up, could be the lowest of @goal. */
static guint
count_alike (const WaterBottle *bottle, guint first, const WaterBottle *goal)
{
  guint count = 0;

  while (first + count < bottle->height && count < goal->height &&
         (bottle->layers[first + count] == goal->layers[count] ||
          bottle->layers[first + count] == WATER_HIDDEN))
    count++;
  return count;
}

static guint
count_runs (const WaterBottle *bottle, guint from, guint to)
{
  guint runs = 0;

  for (guint j = from; j < to; j++)
    runs += j == from || bottle->layers[j] != bottle->layers[j - 1] ||
            bottle->layers[j] == WATER_HIDDEN;
  return runs;
}

/* Roughly the pours that are left: runs that are in the way, and bottles that are short. FALSE
 * where something that had to stay has gone. */
static gboolean
estimate (const Search *search, const WaterLevel *level, guint *pours)
{
  *pours = 0;
  for (guint i = 0; i < search->n; i++)
    {
      const WaterBottle *bottle = &level->bottles[i], *goal = &search->task->to.bottles[i];
      guint first = 0, alike;

      while (level->rule == WATER_RULE_DRAIN &&
             first + count_alike (bottle, first, goal) < bottle->height)
        first++;
      alike = count_alike (bottle, first, goal);
      if (alike < count_original (goal))
        return FALSE;
      *pours += count_runs (bottle, 0, first) + count_runs (bottle, first + alike, bottle->height) +
                (alike < goal->height);
    }
  return TRUE;
}

/* Where a hidden @layer of @bottle lay at the start. Draining takes the lowest first. */
static guint
find_origin (const Search *search, const Position *position, guint bottle, guint layer)
{
  const WaterBottle *now = &position->level.bottles[bottle],
                    *start = &search->task->from.bottles[bottle];
  guint above = 0, origin = start->height;

  if (position->level.rule != WATER_RULE_DRAIN ||
      !(position->level.poured_from & WATER_BIT (bottle)))
    return layer;

  /* A covered bottle showed its air and its top as it opened. */
  if (search->covered & WATER_BIT (bottle))
    while (position->guessed[bottle].layers[--origin] == WATER_EMPTY)
      ;
  for (guint j = layer; j < now->height; j++)
    above += now->layers[j] == WATER_HIDDEN;
  while (above > 0)
    above -= start->layers[--origin] == WATER_HIDDEN;
  return origin;
}

/* The goal may show layers that never came to the top, as an opened bottle does. */
static gboolean
is_goal (const Search *search, Position *position)
{
  WATER_FOR_EACH (i, water_rules_get_closed (&position->level))
    if (memcmp (&position->level.bottles[i], &search->task->to.bottles[i], sizeof (WaterBottle)) !=
        0)
      return FALSE;

  for (guint i = 0; i < search->n; i++)
    {
      const WaterBottle *bottle = &position->level.bottles[i], *goal = &search->task->to.bottles[i];

      if (bottle->height != goal->height)
        return FALSE;
      for (guint j = 0; j < bottle->height; j++)
        if (bottle->layers[j] != goal->layers[j])
          {
            WaterColour *guess =
                bottle->layers[j] == WATER_HIDDEN
                    ? &position->guessed[i].layers[find_origin (search, position, i, j)]
                    : NULL;

            if (guess == NULL || (*guess != WATER_HIDDEN && *guess != goal->layers[j]))
              return FALSE;
            *guess = goal->layers[j];
          }
    }
  return TRUE;
}

static void
note_way (Search *search, const Node *node, const Position *position)
{
  WaterRetrace *result = search->result;

  if (!result->reached)
    {
      memcpy (result->agreed, position->guessed, sizeof result->agreed);
      for (; node->parent != NULL; node = node->parent)
        g_array_prepend_vals (result->pours, &node->pour, node->pour.amount > 0);
    }
  result->reached = result->certain = TRUE;
  for (guint i = 0; i < search->n; i++)
    for (guint j = 0; j < WATER_MAX_LAYERS; j++)
      {
        if (result->agreed[i].layers[j] != position->guessed[i].layers[j])
          result->agreed[i].layers[j] = WATER_HIDDEN;
        /* The search must go on while some layer has an answer that another way could contradict.
         */
        result->certain &= result->agreed[i].layers[j] == search->task->known[i].layers[j];
      }
}

static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer unused)
{
  const Node *one = a, *other = b;

  return one->rank != other->rank ? (int) one->rank - (int) other->rank
                                  : (int) other->depth - (int) one->depth;
}

static void
store (Search *search, const Node *parent, WaterPour pour, const Position *position)
{
  gsize bytes = search->n * sizeof (WaterBottle);
  guint left;
  Node *node;
  GBytes *key;

  if (!estimate (search, &position->level, &left))
    return;
  node = g_malloc (sizeof (Node) + 2 * bytes);
  node->parent = parent;
  node->pour = pour;
  node->depth = parent != NULL ? parent->depth + 1 : 0;
  node->rank = node->depth + GREED * left;
  node->standing = water_rules_get_standing (&position->level);
  memcpy (node->bottles, position->level.bottles, bytes);
  memcpy (node->bottles + search->n, position->guessed, bytes);

  key =
      g_bytes_new_with_free_func (&node->standing, sizeof node->standing + 2 * bytes, g_free, node);
  if (g_hash_table_contains (search->seen, key))
    g_bytes_unref (key);
  else
    {
      g_hash_table_add (search->seen, key);
      g_sequence_insert_sorted (search->open, node, compare_ranks, NULL);
    }
}

static gboolean
is_still_to_find (const Search *search, const Position *position, WaterColour colour)
{
  guint guesses = 0;

  for (guint i = 0; i < search->n && search->task->found[colour] > 0; i++)
    for (guint j = 0; j < search->task->known[i].height; j++)
      guesses += search->task->known[i].layers[j] == WATER_HIDDEN &&
                 position->guessed[i].layers[j] == colour;
  return guesses < search->task->found[colour];
}

static guint
count_hidden (const WaterBottle *bottle)
{
  guint count = 0;

  for (guint j = 0; j < bottle->height; j++)
    count += bottle->layers[j] == WATER_HIDDEN;
  return count;
}

/* Stores @position once for each way in which the layers that it lays bare can turn out. It is
 * given back as it was. */
static void
uncover (Search *search, const Node *parent, WaterPour pour, Position *position)
{
  guint i, layer;
  WaterBottle before;
  WaterColour *guess, known;
  gboolean covered;

  if (!water_hidden_find_exposed (&position->level, &i, &layer))
    {
      store (search, parent, pour, position);
      return;
    }
  before = position->level.bottles[i];
  if (count_hidden (&before) <= count_hidden (&search->task->to.bottles[i]))
    return;

  covered = (water_level_find_covered (&position->level) & WATER_BIT (i)) != 0;
  guess = &position->guessed[i].layers[find_origin (search, position, i, layer)];
  known = *guess;
  for (guint colour = covered ? WATER_EMPTY : 1; colour <= WATER_MAX_COLOURS; colour++)
    if (known == WATER_HIDDEN ? is_still_to_find (search, position, colour) : colour == known)
      {
        position->level.bottles[i].layers[layer] = *guess = colour;
        position->level.bottles[i].height -= colour == WATER_EMPTY;
        if (position->level.bottles[i].height >= search->unmoved[i])
          uncover (search, parent, pour, position);
        position->level.bottles[i] = before;
        *guess = known;
      }
}

static void
unpack (const Search *search, const Node *node, Position *position)
{
  const WaterLevel *from = &search->task->from;

  position->level = *from;
  position->level.poured_from = 0;
  memcpy (position->level.bottles, node->bottles, search->n * sizeof (WaterBottle));
  memcpy (position->guessed, node->bottles + search->n, search->n * sizeof (WaterBottle));
  position->level.lifted =
      from->n_obstacles > 0 ? ~node->standing & G_MAXUINT64 >> (64 - from->n_obstacles) : 0;
  for (; node->parent != NULL; node = node->parent)
    position->level.poured_from |= node->pour.amount > 0 ? WATER_BIT (node->pour.move.from) : 0;
}

/* Whether the hidden layers of @index may make it full of one colour. It would then be corked, and
 * so be no different in the goal. */
static gboolean
may_be_finished (const Search *search, const Position *position, guint index)
{
  const WaterBottle *bottle = &position->level.bottles[index];
  WaterColour colour = water_rules_pouring_colour (&position->level, index);

  if (colour == WATER_HIDDEN ||
      count_alike (bottle, 0, &search->task->to.bottles[index]) < bottle->capacity)
    return FALSE;
  for (guint j = 0; j < bottle->height; j++)
    {
      WaterColour layer = bottle->layers[j];

      if (layer == WATER_HIDDEN)
        layer = position->guessed[index].layers[find_origin (search, position, index, j)];
      if (layer != colour && layer != WATER_HIDDEN)
        return FALSE;
    }
  return TRUE;
}

/* The standing obstacles that such bottles would lift. */
static guint64
find_liftable (const Search *search, const Position *position)
{
  WaterLevel finished = position->level;

  for (guint i = 0; i < search->n; i++)
    if (may_be_finished (search, position, i))
      memset (finished.bottles[i].layers, water_rules_pouring_colour (&finished, i),
              finished.bottles[i].height);
  return water_rules_get_standing (&position->level) & ~water_rules_get_standing (&finished);
}

static void
expand (Search *search, const Node *node)
{
  Position here = { 0 }, there;

  unpack (search, node, &here);
  there = here;
  /* The search goes on from the goal too: layers that only seem to be in place may be others. */
  if (is_goal (search, &there))
    note_way (search, node, &there);

  WATER_FOR_EACH (i, node->standing != 0 ? find_liftable (search, &here) : 0)
    {
      there = here;
      there.level.lifted |= WATER_BIT (i);
      uncover (search, node, (WaterPour){ 0 }, &there);
    }

  for (guint from = 0; from < search->n; from++)
    for (guint to = 0; to < search->n && here.level.bottles[from].height > search->unmoved[from];
         to++)
      {
        WaterPour pour = { { from, to },
                           water_rules_measure_pour (&here.level, (WaterMove){ from, to }) };

        if (pour.amount == 0 ||
            here.level.bottles[from].height - pour.amount < search->unmoved[from])
          continue;
        there = here;
        water_rules_pour (&there.level, pour.move);
        there.level.poured_from |= WATER_BIT (from);
        uncover (search, node, pour, &there);
      }
}

WaterRetrace *
water_retrace (const WaterRetraceTask *task, SolventBudget *budget)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GSequence) open = g_sequence_new (NULL);
  WaterRetrace *result = g_new0 (WaterRetrace, 1);
  Search search = { task,         task->from.n_bottles, water_level_find_covered (&task->from),
                    .seen = seen, .open = open,         .result = result };
  Position first = { task->from };

  result->pours = g_array_new (FALSE, FALSE, sizeof (WaterPour));
  first.level.poured_from = 0;
  memcpy (first.guessed, task->known, sizeof first.guessed);
  for (guint i = 0; i < search.n; i++)
    search.unmoved[i] = MIN (water_retrace_count_unmoved (task->to.rule, &task->to.bottles[i]),
                             task->from.bottles[i].height);

  uncover (&search, NULL, (WaterPour){ 0 }, &first);
  while (!result->certain && !g_sequence_is_empty (open) &&
         g_hash_table_size (seen) < task->max_states && solvent_budget_check (budget, NULL))
    {
      const Node *node = g_sequence_get (g_sequence_get_begin_iter (open));

      g_sequence_remove (g_sequence_get_begin_iter (open));
      expand (&search, node);
    }
  result->certain |= g_sequence_is_empty (open);
  return result;
}

void
water_retrace_free (WaterRetrace *self)
{
  g_array_unref (self->pours);
  g_free (self);
}
