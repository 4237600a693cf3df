/* Forget where loose liquid lies, and keep only how deep each bottle has been dug and which colours
 * have a bottle of their own. A colour's uncovered layers either fit in the mixed bottles that have
 * it on top, or it needs such a bottle. Ito et al., "Sorting Balls and Water", show that this
 * decides whether a level is solvable.
 *
 * It also bounds the length. A move joins at most one pair of runs, and a move into an empty bottle
 * joins none, so counting those openings leaves out only the pours that have to be split. Each
 * colour with no bottom run needs one opening; any other opening is waste. Bottles are opened and
 * closed as late as possible, which never costs more.
 *
 * Digs only go deeper, so the search is depth-first, and remembers how much waste was not enough
 * for each state. Two rules spare most of the work:
 *
 * - A colour that cannot give its bottle back loses nothing by being dug at once.
 * - A dig that led nowhere sleeps while its siblings are tried, for doing it later is the same as
 *   having done it first. It wakes only when something else takes the room that it would have. */
#include "core/water/solver/digger.h"

#define CHECK_INTERVAL 16384
#define WINNABLE 0 /* in the memo, while judging */

typedef struct
{
  WaterColour colour;
  guint8 length;
  guint8 room; /* above it, when it is on top */
} Run;

typedef struct
{
  int excess;     /* uncovered layers, less what the mixed bottles with it on top can hold */
  int relief;     /* the most that its covered runs could take off that */
  guint buried;   /* its covered bottom runs */
  guint64 on_top; /* the mixed bottles that have it on top */
} Colour;

/* The part of a state that a dig changes in place. */
typedef struct
{
  guint8 top[WATER_MAX_BOTTLES]; /* the number of the run on top */
  Colour colours[WATER_MAX_COLOURS + 1];
  guint64 key[WATER_MEMO_MAX_WORDS];
} Position;

/* The part that is copied instead. */
typedef struct
{
  guint64 mixed;  /* bottles */
  guint64 roomy;  /* those whose top colour would fit in the others */
  guint64 asleep; /* those whose dig is known to lead nowhere */
  guint64 housed; /* colours with a bottle of their own */
  guint64 idle;   /* those of them that keep it, and have nothing on top to dig */
  guint n_empty;
  guint waste; /* still allowed */
  guint n_digs;
} Frame;

struct _WaterDigger
{
  SolventBudget *budget;
  Run runs[WATER_MAX_BOTTLES][WATER_MAX_LAYERS]; /* bottom first */
  guint8 depth_bit[WATER_MAX_BOTTLES];           /* where in the key a bottle's top is */
  guint8 depth_word[WATER_MAX_BOTTLES];
  guint bound;
  Frame start;

  Position now;
  guint64 housed_mask; /* of the first word */
  WaterMemo memo;

  guint64 states;
  guint64 next_check;
  guint64 last_state;
  guint64 first_bottles; /* these are tried before the rest */
  WaterDigOrder *order;
  gboolean judging;
};

static inline const Run *
get_top (const WaterDigger *self, guint bottle)
{
  return &self->runs[bottle][self->now.top[bottle]];
}

static inline guint64
update_roomy (const WaterDigger *self, guint64 roomy, const Colour *colour)
{
  roomy &= ~colour->on_top;
  for (guint64 rest = colour->on_top; rest != 0; rest &= rest - 1)
    {
      guint bottle = __builtin_ctzll (rest);
      const Run *run = get_top (self, bottle);

      roomy |= (guint64) (colour->excess + run->length + run->room <= 0) << bottle;
    }
  return roomy;
}

/* Accounts for the run that is now on top of @bottle. */
G_ALWAYS_INLINE static inline void
uncover (WaterDigger *self, Frame *frame, guint bottle)
{
  const Run *run = get_top (self, bottle);
  Colour *colour = &self->now.colours[run->colour];

  frame->idle &= ~WATER_BIT (run->colour);
  if (self->now.top[bottle] > 0)
    {
      colour->excess -= run->room;
      colour->relief -= run->room;
      colour->on_top |= WATER_BIT (bottle);
    }
  else
    {
      colour->excess += run->length;
      colour->buried--;
      frame->mixed &= ~WATER_BIT (bottle);
      frame->n_empty += (frame->housed & WATER_BIT (run->colour)) != 0;
      frame->housed |= WATER_BIT (run->colour);
    }
  frame->roomy = update_roomy (self, frame->roomy & ~WATER_BIT (bottle), colour);
}

G_ALWAYS_INLINE static inline void
take_top (WaterDigger *self, Frame *frame, guint bottle)
{
  const Run *run = get_top (self, bottle);
  Colour *colour = &self->now.colours[run->colour];

  colour->excess += run->length + run->room;
  colour->on_top &= ~WATER_BIT (bottle);
  self->now.top[bottle]--;
  self->now.key[self->depth_word[bottle]] -= WATER_BIT (self->depth_bit[bottle]);
  frame->roomy = update_roomy (self, frame->roomy, colour);
  if ((frame->housed & WATER_BIT (run->colour)) == 0)
    frame->asleep &= ~colour->on_top | frame->roomy;
  uncover (self, frame, bottle);
}

static WaterDigResult search (WaterDigger *self, Frame *frame);

/* @frame is the caller's, with any opening already made. */
G_ALWAYS_INLINE static inline WaterDigResult
try_dig (WaterDigger *self, Frame frame, guint bottle, WaterColour closed)
{
  const Run *run = get_top (self, bottle);
  Colour *dug = &self->now.colours[run->colour], *below = &self->now.colours[run[-1].colour];
  Colour dug_before = *dug, below_before = *below;
  WaterDigResult result;

  self->order->digs[frame.n_digs++] = (WaterDig){ bottle, closed };
  take_top (self, &frame, bottle);
  result = search (self, &frame);

  self->now.key[self->depth_word[bottle]] += WATER_BIT (self->depth_bit[bottle]);
  self->now.top[bottle]++;
  *dug = dug_before;
  *below = below_before;
  return result;
}

static inline guint
pick_bottle (const WaterDigger *self, guint64 bottles)
{
  return __builtin_ctzll ((bottles & self->first_bottles) != 0 ? bottles & self->first_bottles
                                                               : bottles);
}

static inline void
close_bottle (const WaterDigger *self, Frame *frame, WaterColour colour)
{
  frame->housed &= ~WATER_BIT (colour);
  frame->n_empty++;
  frame->asleep &= ~self->now.colours[colour].on_top | frame->roomy;
}

/* Tries each dig that needs an empty bottle, of which @frame has one. */
static WaterDigResult
try_openings (WaterDigger *self, const Frame *frame, guint64 bottles, WaterColour closed)
{
  WaterDigResult result = WATER_DIG_IMPOSSIBLE;
  guint64 tried = 0;

  while (bottles != 0 && result == WATER_DIG_IMPOSSIBLE)
    {
      guint bottle = pick_bottle (self, bottles);
      WaterColour colour = get_top (self, bottle)->colour;
      guint waste = frame->waste != WATER_ANY_WASTE && self->now.colours[colour].buried > 0;
      Frame next;

      bottles &= ~WATER_BIT (bottle);
      if (waste > frame->waste)
        continue;
      next = *frame;
      next.waste -= waste;
      next.n_empty--;
      next.housed |= WATER_BIT (colour);
      next.asleep |= tried & self->now.colours[colour].on_top;
      tried |= WATER_BIT (bottle);
      result = try_dig (self, next, bottle, closed);
    }
  return result;
}

/* @easy are the bottles that can be dug with no opening. */
static WaterDigResult
branch (WaterDigger *self, Frame *frame, guint64 easy, guint64 closable)
{
  WaterDigResult result = WATER_DIG_IMPOSSIBLE;

  while ((easy & ~frame->asleep) != 0 && result == WATER_DIG_IMPOSSIBLE)
    {
      guint bottle = pick_bottle (self, easy & ~frame->asleep);

      result = try_dig (self, *frame, bottle, WATER_EMPTY);
      frame->asleep |= WATER_BIT (bottle);
    }

  if (frame->n_empty > 0 && result == WATER_DIG_IMPOSSIBLE)
    return try_openings (self, frame, frame->mixed & ~easy, WATER_EMPTY);

  for (; closable != 0 && result == WATER_DIG_IMPOSSIBLE; closable &= closable - 1)
    {
      WaterColour colour = __builtin_ctzll (closable);
      Frame next = *frame;

      close_bottle (self, &next, colour);
      next.waste -= self->now.colours[colour].buried == 0; /* it will need another */
      result = try_openings (self, &next, frame->mixed & ~easy, colour);
    }
  return result;
}

static gboolean
must_pause (WaterDigger *self)
{
  self->next_check = MIN (self->states + CHECK_INTERVAL, self->last_state);
  return self->states >= self->last_state || self->memo.full ||
         !solvent_budget_check (self->budget, NULL);
}

static WaterDigResult
search (WaterDigger *self, Frame *frame)
{
  guint64 easy = frame->roomy, closable = 0, forced = 0, awake;
  guint waste = frame->waste;
  WaterDigResult result;
  guint64 housed;
  int known;

  if (frame->mixed == 0)
    {
      self->order->length = frame->n_digs;
      return WATER_DIG_FOUND;
    }
  if (++self->states >= self->next_check && must_pause (self))
    return WATER_DIG_PAUSED;

  for (guint64 rest = frame->housed & ~frame->idle; rest != 0; rest &= rest - 1)
    {
      WaterColour number = __builtin_ctzll (rest);
      const Colour *colour = &self->now.colours[number];

      if (colour->excess > colour->relief || (waste == 0 && colour->buried == 0))
        {
          forced |= colour->on_top;
          frame->idle |= (guint64) (colour->on_top == 0) << number;
        }
      else if (colour->excess > 0)
        easy |= colour->on_top;
      else if (waste == WATER_ANY_WASTE)
        close_bottle (self, frame, number); /* free, and it leaves one state for each depth */
      else
        {
          easy |= colour->on_top;
          closable |= WATER_BIT (number);
        }
    }
  if ((forced & frame->asleep) != 0)
    return WATER_DIG_IMPOSSIBLE;
  if (forced != 0)
    return try_dig (self, *frame, __builtin_ctzll (forced), WATER_EMPTY);

  /* A look-up costs more than a step or two, so only real forks are remembered. */
  awake = easy & ~frame->asleep;
  if (frame->n_empty == 0 && closable == 0 && (awake & (awake - 1)) == 0)
    return branch (self, frame, easy, 0);

  housed = frame->housed;
  self->now.key[0] = (self->now.key[0] & ~self->housed_mask) | housed << WATER_MEMO_VALUE_BITS;
  known = water_memo_get (&self->memo, self->now.key);
  if (known >= (int) waste)
    return WATER_DIG_IMPOSSIBLE;
  if (known == WINNABLE && self->judging)
    return WATER_DIG_FOUND;

  result = branch (self, frame, easy, closable);
  self->now.key[0] = (self->now.key[0] & ~self->housed_mask) | housed << WATER_MEMO_VALUE_BITS;
  if (result == WATER_DIG_IMPOSSIBLE)
    water_memo_set (&self->memo, self->now.key, waste);
  else if (result == WATER_DIG_FOUND && self->judging)
    water_memo_set (&self->memo, self->now.key, WINNABLE);
  return result;
}

static WaterDigResult
begin_search (WaterDigger *self, Frame frame, guint64 max_states, WaterDigOrder *order)
{
  WaterDigResult result;

  self->last_state = self->states + max_states;
  self->next_check = MIN (self->next_check, self->last_state);
  self->order = order;
  result = search (self, &frame);
  self->order = NULL;
  return result == WATER_DIG_PAUSED && self->memo.full ? WATER_DIG_STOPPED : result;
}

WaterDigResult
water_digger_search (
    WaterDigger *self, guint waste, guint variation, guint64 max_states, WaterDigOrder *order)
{
  SolventRandom random = { variation };
  Frame frame = self->start;

  g_return_val_if_fail (!self->judging, WATER_DIG_STOPPED);

  frame.waste = waste;
  self->first_bottles = variation > 0 ? solvent_random_next (&random) : 0;
  return begin_search (self, frame, max_states, order);
}

WaterDigResult
water_digger_judge (WaterDigger *self, const guint8 *tops, guint64 max_states)
{
  Frame frame = self->start;
  Position start = self->now;
  WaterDigResult result;
  WaterDigOrder order;

  for (guint64 rest = frame.mixed; rest != 0; rest &= rest - 1)
    for (guint bottle = __builtin_ctzll (rest); self->now.top[bottle] > tops[bottle];)
      take_top (self, &frame, bottle);

  frame.n_empty += __builtin_popcountll (frame.housed);
  frame.housed = 0;
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    frame.housed |= (guint64) (self->now.colours[colour].excess > 0) << colour;
  frame.n_empty -= __builtin_popcountll (frame.housed);
  frame.waste = WATER_ANY_WASTE;

  self->judging = TRUE;
  result = begin_search (self, frame, max_states, &order);
  self->now = start;
  return result;
}

/* Returns the number of runs. */
static guint
add_bottle (WaterDigger *self, guint index, const WaterBottle *bottle)
{
  Run *runs = self->runs[index];
  guint n_runs = 0;

  for (guint i = 0; i < bottle->height; i++)
    {
      if (i == 0 || bottle->layers[i] != bottle->layers[i - 1])
        runs[n_runs++].colour = bottle->layers[i];
      runs[n_runs - 1].length++;
      runs[n_runs - 1].room = bottle->capacity - i - 1;
    }
  if (n_runs == 0)
    {
      self->start.n_empty++;
      return 0;
    }

  self->now.colours[runs[0].colour].buried++;
  for (guint i = 1; i < n_runs; i++)
    self->now.colours[runs[i].colour].relief += runs[i].room;
  self->now.top[index] = n_runs - 1;
  self->start.mixed |= WATER_BIT (index);
  uncover (self, &self->start, index);
  return n_runs;
}

/* The key holds the memo's value, a bit for each colour, and then the bottles' tops. */
static void
lay_out_key (WaterDigger *self, guint n_bottles, guint last_colour)
{
  guint word = 0, bit = WATER_MEMO_VALUE_BITS + last_colour + 1;

  self->housed_mask = WATER_BIT (bit) - 1;
  for (guint i = 0; i < n_bottles; i++)
    {
      guint width = g_bit_storage (self->now.top[i]);

      if (self->now.top[i] == 0)
        continue;
      if (bit + width > 64)
        {
          word++;
          bit = 0;
        }
      self->depth_word[i] = word;
      self->depth_bit[i] = bit;
      self->now.key[word] |= (guint64) self->now.top[i] << bit;
      bit += width;
    }
  water_memo_init (&self->memo, word + 1, self->budget);
}

WaterDigger *
water_digger_new (const WaterLevel *level, const WaterInventory *inventory, SolventBudget *budget)
{
  guint last_colour = WATER_MAX_COLOURS;
  WaterDigger *self;

  if (!water_inventory_has_only (inventory, WATER_DIGGING_BOUNDS))
    return NULL;
  while (last_colour > 0 && inventory->layers[last_colour] == 0)
    last_colour--;

  self = g_new0 (WaterDigger, 1);
  self->budget = budget;
  for (guint i = 0; i < level->n_bottles; i++)
    self->bound += add_bottle (self, i, &level->bottles[i]);
  for (guint colour = 1; colour <= last_colour; colour++)
    self->bound -=
        self->now.colours[colour].buried > 0 || (self->start.housed & WATER_BIT (colour)) != 0;
  lay_out_key (self, level->n_bottles, last_colour);
  return self;
}

void
water_digger_free (WaterDigger *self)
{
  water_memo_clear (&self->memo);
  g_free (self);
}

guint
water_digger_get_bound (const WaterDigger *self)
{
  return self->bound;
}

guint64
water_digger_get_states (const WaterDigger *self)
{
  return self->states;
}
