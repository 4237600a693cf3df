/* Each move further that the bound reaches rules out more states, but takes more work, and how much
 * more varies widely between levels. So the reach follows the work that it has been taking. That is
 * counted, not timed, and changes only between batches, so every machine gets the same answers. */
#include "core/water/solver/screen.h"

#include "core/water/solver/homing.h"

#define FIRST_REACH 2
#define SAMPLE 2048   /* nodes between changes of reach */
#define LOW_WORK 55   /* for each node, below which the reach grows */
#define HIGH_WORK 150 /* and above which it shrinks */

#define MAX_THREADS 4        /* more would only wait for the rest of the search */
#define NODES_PER_THREAD 128 /* fewer are not worth waking one for */
#define SHARE 32             /* nodes that a thread takes at a time */

typedef struct
{
  guint cost; /* at first, only the moves made */
  gboolean wanted;
} Entry;

struct _WaterScreen
{
  const WaterSpace *space;
  guint n_threads;
  GThreadPool *pool; /* made when first needed */

  guint reach;
  guint sample_nodes;
  guint64 sample_work;

  guint cost;
  guint length;
  guint n_known; /* the caller has seen that so many shares are done */
  Entry entries[WATER_SCREEN_MAX_NODES];
  WaterFormId *states;

  GMutex lock; /* guards the rest */
  GCond changed;
  guint n_shares;
  guint n_taken;
  gboolean done[WATER_SCREEN_MAX_NODES / SHARE];
  guint64 work;
};

WaterScreen *
water_screen_new (const WaterSpace *space, guint n_threads)
{
  WaterScreen *self = g_new0 (WaterScreen, 1);

  self->space = space;
  self->n_threads = MIN (n_threads, MAX_THREADS);
  self->reach = FIRST_REACH;
  self->states = g_new (WaterFormId, (gsize) WATER_SCREEN_MAX_NODES * space->length);
  g_mutex_init (&self->lock);
  g_cond_init (&self->changed);
  return self;
}

void
water_screen_free (WaterScreen *self)
{
  if (self->pool != NULL)
    g_thread_pool_free (self->pool, TRUE, TRUE);
  /* A thread that came too late to help has still held the lock. */
  g_mutex_lock (&self->lock);
  g_mutex_unlock (&self->lock);
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->changed);
  g_free (self->states);
  g_free (self);
}

static WaterFormId *
get_state (const WaterScreen *self, guint place)
{
  return &self->states[(gsize) place * self->space->length];
}

void
water_screen_add (WaterScreen *self, const WaterNode *node)
{
  memcpy (get_state (self, self->length), node->state, self->space->length * sizeof *node->state);
  self->entries[self->length++] = (Entry){ node->depth, !node->expanded && !node->outdone };
}

/* Called with the lock, which it lets go of meanwhile. FALSE where every share is taken. */
static gboolean
take_share (WaterScreen *self)
{
  guint share = self->n_taken;
  guint64 work = 0;

  if (share == self->n_shares)
    return FALSE;
  self->n_taken++;
  g_mutex_unlock (&self->lock);

  for (guint i = share * SHARE; i < MIN ((share + 1) * SHARE, self->length); i++)
    if (self->entries[i].wanted)
      self->entries[i].cost += water_homing_bound (
          self->space, get_state (self, i), self->cost - self->entries[i].cost, self->reach, &work);

  g_mutex_lock (&self->lock);
  self->work += work;
  self->done[share] = TRUE;
  g_cond_signal (&self->changed);
  return TRUE;
}

static void
help (gpointer data, gpointer unused)
{
  WaterScreen *self = data;

  g_mutex_lock (&self->lock);
  while (take_share (self))
    ;
  g_mutex_unlock (&self->lock);
}

void
water_screen_begin (WaterScreen *self, guint cost)
{
  guint n_threads = MIN (self->length / NODES_PER_THREAD, self->n_threads);

  self->cost = cost;
  self->n_known = 0;
  g_mutex_lock (&self->lock);
  self->n_shares = (self->length + SHARE - 1) / SHARE;
  self->n_taken = 0;
  self->work = 0;
  memset (self->done, 0, self->n_shares * sizeof *self->done);
  g_mutex_unlock (&self->lock);

  if (n_threads > 1 && self->pool == NULL)
    self->pool = g_thread_pool_new (help, NULL, (int) self->n_threads - 1, FALSE, NULL);
  for (guint i = 1; i < n_threads; i++)
    g_thread_pool_push (self->pool, self, NULL);
}

guint
water_screen_get_cost (WaterScreen *self, guint place)
{
  for (; self->n_known <= place / SHARE; self->n_known++)
    {
      g_mutex_lock (&self->lock);
      while (!self->done[self->n_known])
        if (!take_share (self))
          g_cond_wait (&self->changed, &self->lock);
      g_mutex_unlock (&self->lock);
    }
  return self->entries[place].cost;
}

static void
adjust_reach (WaterScreen *self)
{
  guint64 mean = self->sample_work / self->sample_nodes;

  if (mean < LOW_WORK && self->reach < WATER_HOMING_MAX_REACH)
    self->reach++;
  else if (mean > HIGH_WORK && self->reach > 0)
    self->reach--;
  self->sample_nodes = self->sample_work = 0;
}

guint64
water_screen_end (WaterScreen *self)
{
  water_screen_get_cost (self, self->length - 1);
  self->sample_nodes += self->length;
  self->sample_work += self->work;
  if (self->sample_nodes >= SAMPLE)
    adjust_reach (self);
  self->length = 0;
  return self->work;
}
