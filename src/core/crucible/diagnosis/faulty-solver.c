#include "core/crucible/diagnosis/faulty-solver.h"

#include <stdlib.h>

#define MOST_CELLS_TIMES_RUN 500000
#define LONGEST_RUN 64
#define ALL_DIRECTIONS 15U
#define NO_PARENT G_MAXUINT32

typedef struct
{
  gint16 x, y;
  guint8 direction;
  guint8 run;
  guint8 steps; /* from its parent */
  guint32 loss;
  guint32 parent;
} Node;

typedef struct
{
  guint64 rank;
  guint32 node;
} Entry;

/* The heap and the nodes are plain arrays, since this is run many thousand times for one test run.
 */
typedef struct
{
  const CrucibleFaultySolver *solver;
  const CrucibleMap *map;
  guint ties;
  CruciblePoint origin; /* the least coordinates that it can reach */
  guint runs;           /* how many lengths of run the visited set tells apart */
  guint32 *seen;        /* for each key, 0 or one more than its least loss */
  Node *nodes;
  Entry *heap;
  guint32 count, queued, capacity;
  guint32 arrival; /* the node that ended the search, or NO_PARENT */
} Search;

CrucibleFaultySolver
crucible_faulty_solver_new (const CrucibleMap *map, const CrucibleTrip *trip)
{
  return (CrucibleFaultySolver){
    .width = map->width,
    .height = map->height,
    .start = trip->start,
    .goal = trip->goal,
    .runs = trip->runs,
    .least_last_run = trip->runs.min,
    .sets_off = ALL_DIRECTIONS,
    .heads = ALL_DIRECTIONS,
  };
}

gboolean
crucible_faulty_solver_can_afford (const CrucibleMap *map, const CrucibleTrip *trip)
{
  return trip->runs.max <= LONGEST_RUN &&
         map->width * map->height * MAX (trip->runs.max, 10) <= MOST_CELLS_TIMES_RUN;
}

static guint32 *
seen_at (const Search *self, const Node *node)
{
  CrucibleFaultySolverForgets forgets = self->solver->forgets;
  gsize cell = (gsize) (node->y - self->origin.y) * (self->solver->width - self->origin.x) +
               (node->x - self->origin.x);
  guint direction = forgets & CRUCIBLE_FAULTY_SOLVER_FORGETS_DIRECTION ? 0
                    : forgets & CRUCIBLE_FAULTY_SOLVER_FORGETS_SENSE   ? node->direction & 1
                                                                       : node->direction;

  return &self->seen[(cell * CRUCIBLE_DIRECTIONS + direction) * self->runs +
                     (self->runs > 1 ? node->run : 0)];
}

/* Orders the nodes of equal loss, in the ways that people's heaps do: as tuples compare, row first
 * or column first; oldest or newest first; or as if by chance. */
static guint32
break_tie (const Search *self, const Node *node)
{
  static const guint8 as_row_first[] = { 2, 3, 1, 0 }, as_column_first[] = { 3, 2, 0, 1 };
  guint32 x = (node->x - self->origin.x) & 0x3ff, y = (node->y - self->origin.y) & 0x3ff;

  switch (self->ties)
    {
    case 0:
      return y << 20 | x << 10 | as_row_first[node->direction] << 8 | node->run;
    case 1:
      return x << 20 | y << 10 | as_column_first[node->direction] << 8 | node->run;
    case 2:
      return self->count;
    case 3:
      return ~self->count;
    case 4:
      return ~(y << 20 | x << 10 | node->direction << 8 | node->run);
    default:
      return (self->count + self->ties) * 2654435761U;
    }
}

static guint64
rank (const Search *self, const Node *node)
{
  const CrucibleFaultySolver *solver = self->solver;
  int dx = abs (node->x - solver->goal.x), dy = abs (node->y - solver->goal.y);
  guint64 estimate = solver->estimate < 0 ? dx * dx + dy * dy : solver->estimate * (dx + dy);

  if (solver->ignores_loss)
    return self->count;
  if (solver->dearest_first)
    return (guint64) ~node->loss << 32 | break_tie (self, node);
  /* Among equal estimates, most solvers' tuples compare the loss so far. */
  return (node->loss + estimate) << 42 |
         (self->ties < 2 && solver->estimate != 0 ? 0x3ff - MIN (dx + dy, 0x3ffULL) : 0) << 32 |
         break_tie (self, node);
}

static gboolean
has_arrived (const CrucibleFaultySolver *solver, const Node *node)
{
  return node->x == solver->goal.x && node->y == solver->goal.y &&
         (node->run >= solver->least_last_run || node->parent == NO_PARENT);
}

static void
push (Search *self, Node node)
{
  const CrucibleFaultySolver *solver = self->solver;
  guint32 *seen = seen_at (self, &node), place = self->queued;
  Entry entry = { rank (self, &node), self->count };

  if (*seen != 0 &&
      (solver->closes != CRUCIBLE_FAULTY_SOLVER_KEEPS_LEAST || *seen <= node.loss + 1))
    return;
  if (solver->closes != CRUCIBLE_FAULTY_SOLVER_CLOSES_ON_TAKING && node.parent != NO_PARENT)
    *seen = node.loss + 1;
  if (solver->stops_on_queueing && self->arrival == NO_PARENT && has_arrived (solver, &node))
    self->arrival = self->count;

  if (self->count == self->capacity)
    {
      self->capacity = MAX (1024, 2 * self->capacity);
      self->nodes = g_renew (Node, self->nodes, self->capacity);
      self->heap = g_renew (Entry, self->heap, self->capacity);
    }
  self->nodes[self->count++] = node;
  for (self->queued++; place > 0 && self->heap[(place - 1) / 2].rank > entry.rank;
       place = (place - 1) / 2)
    self->heap[place] = self->heap[(place - 1) / 2];
  self->heap[place] = entry;
}

static guint32
pop (Search *self)
{
  guint32 top = self->heap[0].node, place = 0;
  Entry last = self->heap[--self->queued];

  for (guint32 child; (child = 2 * place + 1) < self->queued; place = child)
    {
      child += child + 1 < self->queued && self->heap[child + 1].rank < self->heap[child].rank;
      if (self->heap[child].rank >= last.rank)
        break;
      self->heap[place] = self->heap[child];
    }
  self->heap[place] = last;
  return top;
}

/* Moves @node one cell on, and returns that cell's loss; -1 at the edge. */
static int
step (const Search *self, Node *node)
{
  const CrucibleFaultySolver *solver = self->solver;
  CruciblePoint cell =
      crucible_point_move ((CruciblePoint){ node->x, node->y }, node->direction, 1);
  int width = solver->width, rows = solver->height - solver->top;

  if (solver->wraps == CRUCIBLE_FAULTY_SOLVER_WRAPS_ROWS)
    cell.y += cell.x < 0 ? -1 : cell.x >= width;
  if (solver->wraps >= CRUCIBLE_FAULTY_SOLVER_WRAPS_AROUND)
    cell.x = (cell.x + width) % width;
  if (solver->wraps == CRUCIBLE_FAULTY_SOLVER_WRAPS_AROUND)
    cell.y = solver->top + (cell.y - solver->top + rows) % rows;
  if (cell.x < self->origin.x || cell.x >= width || cell.y < self->origin.y ||
      cell.y >= solver->height || (solver->fence.x > 0 && cell.x < solver->fence.x) ||
      (solver->fence.y > 0 && cell.y < solver->fence.y))
    return -1;

  node->x = (gint16) cell.x;
  node->y = (gint16) cell.y;
  node->run++;
  node->steps++;
  return self->map
      ->rows[cell.y < solver->top ? cell.y + rows : cell.y][cell.x < 0 ? cell.x + width : cell.x];
}

static gboolean
may_head (const CrucibleFaultySolver *solver, const Node *from, CrucibleDirection direction)
{
  gboolean at_start = from->parent == NO_PARENT;

  if (!(solver->heads & 1U << direction))
    return FALSE;
  if (direction == from->direction)
    return at_start || !solver->whole_runs;
  return from->run >= solver->runs.min && (!at_start || solver->turns_at_start) &&
         (solver->reverses & 1U << from->direction ||
          direction != crucible_direction_reverse (from->direction));
}

static void
expand (Search *self, guint32 index)
{
  static const guint8 orders[][CRUCIBLE_DIRECTIONS] = {
    { 0, 1, 2, 3 }, { 1, 0, 3, 2 }, { 0, 2, 1, 3 }, { 3, 0, 1, 2 }, { 3, 1, 2, 0 }, { 1, 3, 0, 2 },
  };
  const CrucibleFaultySolver *solver = self->solver;
  const Node from = self->nodes[index];

  for (guint i = 0; i < CRUCIBLE_DIRECTIONS; i++)
    {
      guint8 direction = orders[self->ties % G_N_ELEMENTS (orders)][i];
      Node node = { from.x, from.y,    direction, direction == from.direction ? from.run : 0,
                    0,      from.loss, index };
      int loss;

      if (!may_head (solver, &from, direction))
        continue;
      while (node.run < solver->runs.max && (solver->whole_runs || node.steps == 0) &&
             (loss = step (self, &node)) >= 0)
        {
          node.loss =
              (node.run <= solver->uncounted + 1 && solver->uncounted > 0 ? from.loss : node.loss) +
              loss + solver->markup;
          if (!solver->whole_runs || node.run >= solver->runs.min || has_arrived (solver, &node))
            push (self, node);
        }
    }
}

/* Whether @node, which has come off the heap, is to be expanded. */
static gboolean
take (Search *self, const Node *node)
{
  const CrucibleFaultySolver *solver = self->solver;

  if (solver->closes == CRUCIBLE_FAULTY_SOLVER_CLOSES_ON_TAKING)
    return (*seen_at (self, node))++ == 0;
  /* Skip a node whose loss has since been lowered, unless its key stands for other states too. */
  return !solver->whole_runs || (solver->forgets & CRUCIBLE_FAULTY_SOLVER_FORGETS_DIRECTION) ||
         *seen_at (self, node) > node->loss;
}

static void
search (Search *self)
{
  const CrucibleFaultySolver *solver = self->solver;
  /* Some mistakes queue each state over and over, for longer than anyone would wait. */
  const guint32 most_nodes = 100000 + 12 * solver->width * solver->height * solver->runs.max;

  for (guint8 direction = 0; direction < CRUCIBLE_DIRECTIONS; direction++)
    if (solver->sets_off & 1U << direction)
      push (self, (Node){ (gint16) solver->start.x, (gint16) solver->start.y, direction,
                          (guint8) solver->first_run, .parent = NO_PARENT });

  while (self->queued > 0 && self->arrival == NO_PARENT && self->count < most_nodes)
    {
      guint32 index = pop (self);
      const Node *node = &self->nodes[index];

      if (has_arrived (solver, node))
        self->arrival = index;
      else if (node->parent == NO_PARENT || take (self, node))
        expand (self, index);
    }
}

static CrucibleRoute *
trace_route (const Search *self)
{
  g_autoptr (GByteArray) moves = g_byte_array_new ();

  for (guint32 index = self->arrival; index != NO_PARENT; index = self->nodes[index].parent)
    for (guint i = 0; i < self->nodes[index].steps; i++)
      g_byte_array_append (moves, &self->nodes[index].direction, 1);
  for (guint i = 0; i < moves->len / 2; i++)
    {
      guint8 direction = moves->data[i];

      moves->data[i] = moves->data[moves->len - 1 - i];
      moves->data[moves->len - 1 - i] = direction;
    }
  return crucible_route_new (self->map, self->solver->start, moves);
}

static gboolean
knows_cell (const CrucibleFaultySolver *self, CruciblePoint cell)
{
  return cell.x >= 0 && cell.x < self->width && cell.y >= self->top && cell.y < self->height;
}

gint64
crucible_faulty_solver_solve (const CrucibleFaultySolver *self,
                              const CrucibleMap *map,
                              guint ties,
                              CrucibleRoute **route)
{
  Search state = { self, map, ties, { 0, self->top }, .runs = 1, .arrival = NO_PARENT };
  gint64 answer = -1;

  if (self->fails || !knows_cell (self, self->start) || !knows_cell (self, self->goal))
    return -1;
  if (self->wraps == CRUCIBLE_FAULTY_SOLVER_WRAPS_NEGATIVE)
    state.origin = (CruciblePoint){ -self->width, 2 * self->top - self->height };
  if (!self->whole_runs && !(self->forgets & CRUCIBLE_FAULTY_SOLVER_FORGETS_RUN))
    state.runs = MAX (self->runs.max, self->first_run) + 1;
  state.seen =
      g_new0 (guint32, (gsize) (self->width - state.origin.x) * (self->height - state.origin.y) *
                           CRUCIBLE_DIRECTIONS * state.runs);

  search (&state);
  if (state.arrival != NO_PARENT)
    answer = (gint64) state.nodes[state.arrival].loss + self->surplus;
  if (state.arrival != NO_PARENT && route != NULL)
    *route = trace_route (&state);
  g_free (state.seen);
  g_free (state.nodes);
  g_free (state.heap);
  return answer;
}
