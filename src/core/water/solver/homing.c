/* A ball that first moves before its colour has a home must move again. To count such balls, play a
 * game in which they can be put down anywhere. All that is left to choose is the order in which
 * bottles are cleared down to their anchors, each at the price of its balls that have no home yet.
 * A cleared bottle becomes the home of its anchor, or is emptied and can be the home of any colour.
 * A colour whose home is not its longest anchor pays for the balls that could have stayed.
 *
 * Any real solution gives such an order: that in which each bottle is first rid of all the balls
 * that will ever leave it. It makes at least the moves that the order pays for. So if no order is
 * cheap enough, no solution is. The cheapest order is a weighted kind of the feedback set of
 * Althaus et al. (SoCS 2025).
 *
 * A lodging with as many balls as any anchor of its colour is of use only if that colour later has
 * no bottle to itself; see space.c. Its balls then lie on other colours, so each moves twice. They
 * are paid for at once, and the bottle counts as empty. */
#include "core/water/solver/homing.h"

#include "core/water/solver/table.h"

#define PATIENCE 1500 /* work; then a state gets the benefit of the doubt */
#define SETUP_WORK 32
#define FAILURE_BITS 7

/* A byte for each bottle, so that eight are counted or compared at once. */
#define MAX_BOTTLES 32
#define N_WORDS (MAX_BOTTLES / 8)
#define MAX_HELPERS 4 /* the savings of more empty bottles might not fit in a byte */
#define ONES G_GUINT64_CONSTANT (0x0101010101010101)
#define GATHER_BYTES G_GUINT64_CONSTANT (0x0102040810204080)

typedef union
{
  guint64 words[N_WORDS];
  guint8 of[MAX_BOTTLES];
} Counts;

typedef struct
{
  Counts balls;    /* that must move */
  guint32 holders; /* the bottles that have such balls */
  guint32 anchors;
  int staying; /* the longest of the anchors that are left */
} Colour;

/* A stage that could not be finished. Other orders often come to the same one. */
typedef struct
{
  guint64 homeless;
  guint32 left;
  int spare;
} Failure;

typedef struct
{
  Colour colours[WATER_MAX_COLOURS + 1];
  const WaterForm *bottles[MAX_BOTTLES];
  Counts savings; /* the most that giving one colour an empty bottle saves on each, net */
  Failure failures[1 << FAILURE_BITS];
  guint work;
} Game;

typedef struct
{
  Counts prices;    /* each bottle's balls that must move and have no home */
  guint64 homeless; /* colours */
  guint32 left;     /* the bottles not yet cleared */
  int n_empty;
  int spare;   /* moves */
  int prepaid; /* for anchors uprooted, which makes those colours cheaper to give a bottle */
} Stage;

/* The bottles that might cost @most or less, with the help of @n_empty empty ones. */
static inline guint32
find_affordable (const Game *game, const Stage *stage, int most, int n_empty)
{
  guint32 bottles = 0;

  for (guint i = 0; i < N_WORDS; i++)
    {
      guint64 means = (most | 0x80) * ONES + n_empty * game->savings.words[i];
      guint64 marks = (means - stage->prices.words[i]) >> 7 & ONES;

      bottles |= (guint32) (GUINT64_FROM_LE (marks) * GATHER_BYTES >> 56) << 8 * i;
    }
  return bottles;
}

static inline Stage
give_home (Game *game, const Stage *stage, WaterColour colour, int price)
{
  Stage next = *stage;

  game->work++;
  next.homeless &= ~WATER_BIT (colour);
  next.spare -= price;
  for (guint i = 0; i < N_WORDS; i++)
    next.prices.words[i] -= game->colours[colour].balls.words[i];
  return next;
}

static int
find_longest (const Game *game, guint32 anchors)
{
  int longest = 0;

  WATER_FOR_EACH (bottle, anchors)
    longest = MAX (longest, game->bottles[bottle]->worth);
  return longest;
}

static gboolean can_finish (Game *game, const Stage *stage);

/* Goes on from an emptied @bottle whose anchor had no home, and so moves twice. */
static gboolean
try_uprooting (Game *game, Stage *stage, const WaterForm *bottle)
{
  Colour *colour = &game->colours[bottle->anchor];
  int staying = colour->staying;
  gboolean found;

  colour->staying = find_longest (game, colour->anchors & stage->left);
  stage->prepaid += staying - colour->staying;
  stage->spare -= bottle->worth + staying - colour->staying;
  found = stage->spare >= 0 && can_finish (game, stage);
  colour->staying = staying;
  return found;
}

static gboolean
try_clearing (Game *game, const Stage *before, guint index)
{
  const WaterForm *bottle = game->bottles[index];
  gboolean could_be_home = bottle->worth > 0 && (before->homeless >> bottle->anchor & 1) != 0;
  Stage stage = *before;

  stage.spare -= stage.prices.of[index];
  stage.left &= ~WATER_BIT (index);
  if (could_be_home)
    {
      Stage next = give_home (game, &stage, bottle->anchor,
                              game->colours[bottle->anchor].staying - bottle->worth);

      if (next.spare >= 0 && can_finish (game, &next))
        return TRUE;
      if (stage.spare < bottle->worth)
        return FALSE;
    }
  stage.n_empty++;
  return could_be_home ? try_uprooting (game, &stage, bottle) : can_finish (game, &stage);
}

/* Clears one of @bottles next, after giving empty bottles to any of @colours. An empty bottle may
 * as well wait until its colour is in the bottle being cleared. */
static gboolean
try_bottles (Game *game, const Stage *stage, guint32 bottles, guint64 colours)
{
  if (stage->n_empty > 0 && stage->n_empty <= MAX_HELPERS)
    bottles &= find_affordable (game, stage, stage->spare + stage->prepaid, stage->n_empty);
  if (stage->n_empty > 0 && bottles != 0)
    WATER_FOR_EACH (number, colours)
      {
        const Colour *colour = &game->colours[number];

        colours &= ~WATER_BIT (number);
        if (colour->staying <= stage->spare && (bottles & colour->holders) != 0)
          {
            Stage next = give_home (game, stage, number, colour->staying);

            next.n_empty--;
            if (try_bottles (game, &next, bottles & colour->holders, colours))
              return TRUE;
          }
      }
  WATER_FOR_EACH (bottle, bottles & find_affordable (game, stage, stage->spare, 0))
    if (try_clearing (game, stage, bottle))
      return TRUE;
  return FALSE;
}

static gboolean
can_finish (Game *game, const Stage *stage)
{
  Failure *failure;

  if (stage->left == 0 || ++game->work > PATIENCE)
    return TRUE;

  /* Nothing is gained by putting off a bottle that is free, and has no longer anchor to wait for.
   */
  WATER_FOR_EACH (index, stage->left & find_affordable (game, stage, 0, 0))
    {
      const WaterForm *bottle = game->bottles[index];

      if ((stage->homeless >> bottle->anchor & 1) == 0 ||
          bottle->worth == game->colours[bottle->anchor].staying)
        return try_clearing (game, stage, index);
    }

  failure = &game->failures[water_table_hash_word (0, stage->homeless << 15 ^ stage->left) >>
                            (64 - FAILURE_BITS)];
  if (failure->left == stage->left && failure->homeless == stage->homeless &&
      failure->spare >= stage->spare)
    return FALSE;
  if (try_bottles (game, stage, stage->left, stage->homeless))
    return TRUE;
  *failure = (Failure){ stage->homeless, stage->left, stage->spare };
  return FALSE;
}

static void
add_bottle (Game *game, Stage *stage, guint index, const WaterForm *form)
{
  int saving = 0;

  game->bottles[index] = form;
  game->colours[form->anchor].anchors |= WATER_BIT (index);
  stage->left |= WATER_BIT (index);
  for (guint i = form->worth; i < form->pieces; i++)
    {
      Colour *colour = &game->colours[form->bottle.layers[i]];

      int count = ++colour->balls.of[index];

      colour->holders |= WATER_BIT (index);
      saving = MAX (saving, (int) (stage->homeless >> form->bottle.layers[i] & 1) * count -
                                colour->staying);
    }
  game->savings.of[index] = saving;
}

/* Returns the moves that are certain before any order is chosen. With too many bottles, it leaves
 * none to clear. */
static guint
set_up (Game *game, Stage *stage, const WaterSpace *space, const WaterFormId *state)
{
  const WaterForm *all = space->forms.all;
  guint certain = 0, n_bottles = 0;

  memset (game->colours, 0, (64 - __builtin_clzll (space->forms.homing | 1)) * sizeof (Colour));
  game->savings = (Counts){ 0 };
  *stage = (Stage){ .homeless = space->forms.homing };
  for (guint i = 0; i < space->n_bottles; i++)
    {
      const WaterForm *form = &all[state[i]];
      Colour *colour = &game->colours[form->anchor];

      colour->staying = MAX (colour->staying, form->worth);
      stage->homeless &= ~((guint64) (form->kind == WATER_FORM_HOME) << form->anchor);
      certain += form->pieces;
    }

  for (guint i = 0; i < space->n_bottles; i++)
    {
      const WaterForm *form = &all[state[i]];

      if (form->kind == WATER_FORM_EMPTY ||
          (form->kind == WATER_FORM_LODGING && form->pieces >= game->colours[form->anchor].staying))
        {
          certain += form->pieces;
          stage->n_empty++;
        }
      else if (form->kind != WATER_FORM_HOME && n_bottles++ < MAX_BOTTLES)
        add_bottle (game, stage, n_bottles - 1, form);
    }
  if (n_bottles > MAX_BOTTLES)
    stage->left = 0;

  WATER_FOR_EACH (number, stage->homeless)
    {
      certain -= game->colours[number].staying;
      for (guint i = 0; i < N_WORDS; i++)
        stage->prices.words[i] += game->colours[number].balls.words[i];
    }
  return certain;
}

guint
water_homing_bound (
    const WaterSpace *space, const WaterFormId *state, guint n_moves, guint reach, guint64 *work)
{
  Game game;
  Stage stage;
  guint bound = set_up (&game, &stage, space, state);

  game.work = SETUP_WORK;
  stage.spare = (int) n_moves - (int) bound;
  if (stage.spare >= 0 && stage.spare < (int) MIN (reach, WATER_HOMING_MAX_REACH))
    {
      memset (game.failures, 0, sizeof game.failures);
      if (!can_finish (&game, &stage))
        bound = n_moves + 1;
    }
  *work += game.work;
  return bound;
}
