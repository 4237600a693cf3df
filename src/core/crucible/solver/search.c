/* Dijkstra's algorithm over whole runs, with a bucket queue.
 *
 * A run can end on any cell of a window, max - min + 1 cells long. Where that is short, each end
 * is tried. Where it is long, that would multiply the time by its length, so each line of the map
 * is cut into blocks as long as the window. Any window is then the tail of one block and the head
 * of the next, and the search queues just those two. Tails and heads come off the queue cheapest
 * first, so each stops where an earlier one has been, and no cell is covered more than twice in
 * each direction. */
#include "core/crucible/solver/search.h"

#include "core/base/limits.h"
#include "core/crucible/solver/queue.h"

#define LONGEST_PLAIN_WINDOW 16
#define ITEMS_PER_CHECK 16384

typedef enum
{
  ITEM_CORNER, /* a run ends on the cell */
  ITEM_TAIL,   /* a run may end on the cell or later in its block; queued at the cell's cost */
  ITEM_HEAD,   /* a run may end on the cell or earlier in its block; at the cost before the block */
} ItemKind;

/* An item is a kind, a direction and a cell, packed into 32 bits. */
#define SIDE_BITS 12
#define SIDE_MASK ((1 << SIDE_BITS) - 1)
G_STATIC_ASSERT (CRUCIBLE_MAX_SIDE <= 1 << SIDE_BITS);
G_STATIC_ASSERT (CRUCIBLE_MAX_SIDE *CRUCIBLE_MAX_LOSS <= G_MAXUINT16);

typedef struct
{
  CrucibleCosts *costs;
  const CrucibleMap *map;
  CrucibleRuns runs;
  int window;
  guint8 turns[CRUCIBLE_DIRECTIONS]; /* for each lane, a bit for each direction that may follow */
  guint16 *sums;                     /* for each row, then each column: the loss before each cell */
  guint8 *covered;                   /* for each cell, a bit for each direction of tail and head */
  guint32 settled;
  CrucibleQueue queue;
} Search;

static inline void
push (Search *self, ItemKind kind, CruciblePoint cell, CrucibleDirection direction, guint32 cost)
{
  crucible_queue_push (&self->queue, cost,
                       ((kind << 2 | direction) << SIDE_BITS | cell.y) << SIDE_BITS | cell.x);
}

static inline gsize
sum_index (const CrucibleMap *map, CruciblePoint cell, CrucibleDirection direction)
{
  return direction & 1 ? (map->width + 1) * map->height + cell.x * (map->height + 1) + cell.y
                       : cell.y * (map->width + 1) + cell.x;
}

/* What moving @length cells on from @cell loses. */
static inline guint32
run_loss (const Search *self, CruciblePoint cell, CrucibleDirection direction, int length)
{
  const guint16 *sum = self->sums + sum_index (self->map, cell, direction);

  return direction < CRUCIBLE_LEFT ? sum[length + 1] - sum[1] : sum[0] - sum[-length];
}

static inline void
arrive (Search *self, CruciblePoint cell, CrucibleDirection direction, guint32 cost)
{
  guint32 *least = &self->costs->least[crucible_costs_index (self->costs, cell, direction)];

  if (cost < *least)
    {
      *least = cost;
      push (self, ITEM_CORNER, cell, direction, cost);
    }
}

/* How many cells of its block lie before @cell. */
static int
place_in_block (const Search *self, CruciblePoint cell, CrucibleDirection direction)
{
  return crucible_map_room (self->map, cell, crucible_direction_reverse (direction)) % self->window;
}

static guint8
cover_bit (ItemKind kind, CrucibleDirection direction)
{
  return 1 << (kind == ITEM_HEAD ? direction + CRUCIBLE_DIRECTIONS : direction);
}

/* Returns whether this is the first item of its kind to cover @cell. */
static gboolean
cover (Search *self, ItemKind kind, CruciblePoint cell, CrucibleDirection direction)
{
  guint8 *bits = &self->covered[cell.y * self->map->width + cell.x];
  gboolean first = !(*bits & cover_bit (kind, direction));

  *bits |= cover_bit (kind, direction);
  return first;
}

static void
push_uncovered (
    Search *self, ItemKind kind, CruciblePoint cell, CrucibleDirection direction, guint32 cost)
{
  if (!(self->covered[cell.y * self->map->width + cell.x] & cover_bit (kind, direction)))
    push (self, kind, cell, direction, cost);
}

static void
follow_tail (Search *self, CruciblePoint cell, CrucibleDirection direction, guint32 cost)
{
  if (!cover (self, ITEM_TAIL, cell, direction))
    return;
  arrive (self, cell, direction, cost);
  if (crucible_map_room (self->map, cell, direction) > 0 &&
      place_in_block (self, cell, direction) + 1 < self->window)
    push_uncovered (self, ITEM_TAIL, crucible_point_move (cell, direction, 1), direction,
                    cost + run_loss (self, cell, direction, 1));
}

static void
follow_head (Search *self, CruciblePoint cell, CrucibleDirection direction, guint32 cost)
{
  int length = place_in_block (self, cell, direction) + 1;
  CruciblePoint before = crucible_point_move (cell, direction, -length);

  for (; length > 0 && cover (self, ITEM_HEAD, cell, direction); length--)
    {
      arrive (self, cell, direction, cost + run_loss (self, before, direction, length));
      cell = crucible_point_move (cell, direction, -1);
    }
}

static void
queue_window (Search *self, CruciblePoint from, CrucibleDirection direction, int longest)
{
  CruciblePoint first = crucible_point_move (from, direction, self->runs.min);
  int to_block_end = self->runs.max - place_in_block (self, first, direction);
  guint32 cost = self->queue.cost;

  push_uncovered (self, ITEM_TAIL, first, direction,
                  cost + run_loss (self, from, direction, self->runs.min));
  if (longest > to_block_end)
    push_uncovered (self, ITEM_HEAD, crucible_point_move (from, direction, longest), direction,
                    cost + run_loss (self, from, direction, to_block_end));
}

/* Inlined for each direction, so that its arithmetic folds away. */
G_ALWAYS_INLINE static inline void
turn (Search *self, CruciblePoint from, CrucibleDirection arrival, CrucibleDirection direction)
{
  int longest = MIN (self->runs.max, crucible_map_room (self->map, from, direction));
  guint32 cost = self->queue.cost;

  if (!(self->turns[arrival] & 1 << direction) || longest < self->runs.min)
    return;
  if (self->window > LONGEST_PLAIN_WINDOW)
    queue_window (self, from, direction, longest);
  else
    for (int length = self->runs.min; length <= longest; length++)
      arrive (self, crucible_point_move (from, direction, length), direction,
              cost + run_loss (self, from, direction, length));
}

/* Returns FALSE where a cheaper way to the corner was found after this one was queued. */
static gboolean
settle (Search *self, CruciblePoint cell, CrucibleDirection arrival)
{
  gsize index = crucible_costs_index (self->costs, cell, arrival);

  if (self->costs->least[index] != self->queue.cost)
    return FALSE;
  self->settled++;
  if (self->costs->order != NULL)
    self->costs->order[index] = self->settled;
  turn (self, cell, arrival, CRUCIBLE_RIGHT);
  turn (self, cell, arrival, CRUCIBLE_DOWN);
  turn (self, cell, arrival, CRUCIBLE_LEFT);
  turn (self, cell, arrival, CRUCIBLE_UP);
  return TRUE;
}

static gboolean
drain_queue (Search *self, gboolean everywhere, GError **error)
{
  const CrucibleCosts *costs = self->costs;
  double states = (double) costs->lanes * self->map->width * self->map->height;

  for (guint popped = 0; self->queue.length > 0 && self->queue.error == NULL; popped++)
    {
      guint32 item = crucible_queue_pop (&self->queue);
      CruciblePoint cell = { item & SIDE_MASK, item >> SIDE_BITS & SIDE_MASK };
      CrucibleDirection direction = item >> 2 * SIDE_BITS & 3;
      ItemKind kind = item >> (2 * SIDE_BITS + 2);

      if (popped % ITEMS_PER_CHECK == 0)
        {
          solvent_budget_report (costs->budget, self->settled / states, self->settled);
          if (!solvent_budget_check (costs->budget, error))
            return FALSE;
        }

      if (kind == ITEM_TAIL)
        follow_tail (self, cell, direction, self->queue.cost);
      else if (kind == ITEM_HEAD)
        follow_head (self, cell, direction, self->queue.cost);
      else if (settle (self, cell, direction) && !everywhere &&
               crucible_point_equal (cell, costs->trip.goal))
        break;
    }

  if (self->queue.error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&self->queue.error));
  return FALSE;
}

static void
queue_first_runs (Search *self)
{
  const CrucibleCosts *costs = self->costs;

  for (int direction = 0; direction < CRUCIBLE_DIRECTIONS; direction++)
    for (int length = crucible_map_room (self->map, costs->trip.start, direction); length > 0;
         length--)
      {
        CruciblePoint cell = crucible_point_move (costs->trip.start, direction, length);
        guint32 cost = costs->least[crucible_costs_index (costs, cell, direction)];

        if (cost != CRUCIBLE_UNREACHED)
          push (self, ITEM_CORNER, cell, direction, cost);
      }
}

/* Returns whether any cell loses nothing. */
static gboolean
fill_sums (const CrucibleMap *map, guint16 *sums)
{
  gboolean has_zero = FALSE;

  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      {
        guint16 *along = sums + sum_index (map, (CruciblePoint){ x, y }, CRUCIBLE_RIGHT);
        guint16 *down = sums + sum_index (map, (CruciblePoint){ x, y }, CRUCIBLE_DOWN);

        along[1] = along[0] + map->rows[y][x];
        down[1] = down[0] + map->rows[y][x];
        has_zero |= map->rows[y][x] == 0;
      }
  return has_zero;
}

CrucibleCosts *
crucible_search (CrucibleMap *map,
                 const CrucibleTrip *trip,
                 gboolean everywhere,
                 SolventBudget *budget,
                 GError **error)
{
  g_autoptr (CrucibleCosts) costs = crucible_costs_new (map, trip, map->width, 0, budget, error);
  Search self = { costs, map, trip->runs, trip->runs.max - trip->runs.min + 1 };
  gsize cells = (gsize) map->width * map->height, sums = 2 * cells + map->width + map->height;
  gsize scratch_size = sums * sizeof *self.sums + cells;
  gboolean done;

  if (costs == NULL || (self.sums = solvent_budget_alloc (budget, scratch_size, error)) == NULL)
    return NULL;
  self.covered = (guint8 *) (self.sums + sums);
  for (int last = 0; last < CRUCIBLE_DIRECTIONS; last++)
    for (int next = 0; next < CRUCIBLE_DIRECTIONS; next++)
      self.turns[last] |= crucible_trip_may_turn (trip, last, next) << next;

  crucible_queue_init (&self.queue, CRUCIBLE_MAX_LOSS * trip->runs.max, budget);
  queue_first_runs (&self);
  done = (!fill_sums (map, self.sums) || everywhere || crucible_costs_keep_order (costs, error)) &&
         drain_queue (&self, everywhere, error);

  crucible_queue_clear (&self.queue);
  solvent_budget_free (budget, self.sums, scratch_size);
  return done ? g_steal_pointer (&costs) : NULL;
}
