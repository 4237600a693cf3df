#include "core/arcade/diagnosis/run-stats.h"

#include "core/arcade/solver/solve.h"

typedef struct
{
  ArcadeRunStats *stats;
  gint64 sought;
  gint64 score;      /* before the latest triple */
  guint blocks;      /* the same */
  GHashTable *cells; /* from "x,y" to a tile */
  GHashTable *joined;
} Counter;

static void
count_score (Counter *self, const ArcadeGame *game)
{
  ArcadeRunStats *stats = self->stats;
  gint64 score = game->screen.score;

  stats->scores++;
  stats->score_sum = (gint64) ((guint64) stats->score_sum + score);
  if (score > self->score)
    stats->last_points = (gint64) ((guint64) score - self->score);
  if (score == self->sought && !stats->seen)
    {
      stats->seen = TRUE;
      stats->seen_frame = game->frame;
      stats->seen_blocks = game->screen.blocks;
    }
  self->score = score;
}

static void
count_tile (Counter *self, const ArcadeGame *game)
{
  int x = (int) game->triple[0], y = (int) game->triple[1], tile = (int) game->triple[2];

  self->stats->blocks_drawn += tile == ARCADE_BLOCK;
  if (self->blocks > 0 && game->screen.blocks == 0)
    self->stats->score_when_cleared = self->score;
  self->blocks = game->screen.blocks;
  if (game->wiring != ARCADE_WIRING_DEMO)
    return;
  g_hash_table_insert (self->cells, g_strdup_printf ("%d,%d", x, y), GINT_TO_POINTER (tile));
  g_hash_table_insert (self->joined, g_strdup_printf ("%d%d", x, y), GINT_TO_POINTER (tile));
}

static gboolean
on_step (const ArcadeGame *game, const IntcodeStep *step, gpointer data)
{
  Counter *self = data;
  IntcodeOpcode opcode = step->instruction.operation->opcode;

  if (opcode == INTCODE_INPUT)
    self->stats->score_at_last_input = self->score;
  if (opcode != INTCODE_OUTPUT)
    return TRUE;

  self->stats->twos[(game->outputs - 1) % 3] += step->result == ARCADE_BLOCK;
  if (game->triple_length == 0)
    (game->triple[0] < 0 ? count_score : count_tile) (self, game);
  return TRUE;
}

static gint64
count_cells (GHashTable *cells, int tile)
{
  GHashTableIter iter;
  gpointer value;
  gint64 count = 0;

  g_hash_table_iter_init (&iter, cells);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    count += GPOINTER_TO_INT (value) == tile;
  return count;
}

gboolean
arcade_run_stats_take (ArcadeRunStats *self,
                       const IntcodeProgram *program,
                       ArcadeWiring wiring,
                       gint64 sought,
                       SolventBudget *budget,
                       GError **error)
{
  g_autoptr (GHashTable) cells = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) joined = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Counter counter = { self, sought, .cells = cells, .joined = joined };
  g_auto (ArcadeGame) game = { 0 };

  *self = (ArcadeRunStats){ 0 };
  arcade_game_init (&game, program, wiring);
  if (!arcade_solve_watched (&game, on_step, &counter, budget, error))
    return FALSE;
  for (int tile = ARCADE_EMPTY; tile <= ARCADE_BALL; tile++)
    self->left[tile] = count_cells (cells, tile);
  self->blocks_by_joined_key = count_cells (joined, ARCADE_BLOCK);
  return TRUE;
}
