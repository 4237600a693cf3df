#include "core/arcade/diagnosis/miscount.h"

#include "core/arcade/solver/solve.h"

#include <glib/gi18n.h>

/* In the order of ArcadeMiscount. */
static const SolventMistake mistakes[ARCADE_MISCOUNTS] = {
  { "blocks-drawn", N_ ("Counting each block that is drawn, though it is drawn over later"), 1 },
  { "every-two", N_ ("Counting every output that is 2, and not only every third"), 1 },
  { "wrong-output", N_ ("Taking x or y for the tile, which is the third output"), 2 },
  { "all-outputs", N_ ("Counting all the outputs"), 1 },
  { "all-tiles", N_ ("Counting all the tiles, of every kind"), 2 },
  { "all-but-empty", N_ ("Counting every tile that is not empty"), 1 },
  { "paddle-and-ball", N_ ("Counting the paddle and the ball as blocks"), 1 },
  { "walls", N_ ("Counting the walls, tile 1, where a block is tile 2"), 1 },
  { "empty-tiles", N_ ("Counting the empty tiles"), 1 },
  { "joined-key",
    N_ ("Joining x and y into a key with nothing between, so that 1, 11 is also 11, 1"), 1 },
  { "other-part", N_ ("Giving the score, which is part 2"), 1 },
  { "counted-after-play", N_ ("Counting the blocks after the game has been played"), 1 },

  { "scores-summed", N_ ("Adding up every score that is shown, where each is already the total"),
    1 },
  { "score-before-last-input", N_ ("Not reading the output that comes after the last input"), 1 },
  { "score-before-last-block",
    N_ ("Stopping as the last block is erased, before its points are shown"), 1 },
  { "last-points", N_ ("Giving only the last block’s points"), 1 },
  { "scores-counted", N_ ("Counting how often a score is shown"), 1 },
  { "other-part", N_ ("Giving the blocks, which are part 1"), 1 },
  { "no-coin", N_ ("Not setting address 0 to 2, so that no game is played"), 1 },
};

const SolventMistake *
arcade_miscount_get_mistake (ArcadeMiscount miscount)
{
  return &mistakes[miscount];
}

static gint64
if_answered (const ArcadeAnswersPart *part, gint64 number)
{
  return arcade_answers_has_number (part) ? number : SOLVENT_TEST_CASE_NO_ANSWER;
}

gint64
arcade_miscount_get_answer (ArcadeMiscount miscount,
                            guint style,
                            const ArcadeRunStats *stats,
                            const ArcadeAnswers *answers)
{
  const ArcadeAnswersPart *demo = &answers->parts[0], *play = &answers->parts[1];
  const gint64 *left = stats->left, outputs = (gint64) demo->game.outputs;
  const gint64 pieces = left[ARCADE_BLOCK] + left[ARCADE_PADDLE] + left[ARCADE_BALL];
  const gint64 numbers[ARCADE_MISCOUNTS][2] = {
    [ARCADE_MISCOUNT_BLOCKS_DRAWN] = { stats->blocks_drawn },
    [ARCADE_MISCOUNT_EVERY_TWO] = { stats->twos[0] + stats->twos[1] + stats->twos[2] },
    [ARCADE_MISCOUNT_WRONG_OUTPUT] = { stats->twos[0], stats->twos[1] },
    [ARCADE_MISCOUNT_ALL_OUTPUTS] = { outputs },
    [ARCADE_MISCOUNT_ALL_TILES] = { outputs / 3, left[ARCADE_EMPTY] + left[ARCADE_WALL] + pieces },
    [ARCADE_MISCOUNT_ALL_BUT_EMPTY] = { left[ARCADE_WALL] + pieces },
    [ARCADE_MISCOUNT_PADDLE_AND_BALL] = { pieces },
    [ARCADE_MISCOUNT_WALLS] = { left[ARCADE_WALL] },
    [ARCADE_MISCOUNT_EMPTY_TILES] = { left[ARCADE_EMPTY] },
    [ARCADE_MISCOUNT_JOINED_KEY] = { stats->blocks_by_joined_key },
    [ARCADE_MISCOUNT_SCORE_FOR_BLOCKS] = { if_answered (play, play->number) },
    [ARCADE_MISCOUNT_AFTER_PLAY] = { if_answered (play, play->game.screen.blocks) },
    [ARCADE_MISCOUNT_SCORES_SUMMED] = { stats->score_sum },
    [ARCADE_MISCOUNT_BEFORE_LAST_INPUT] = { stats->score_at_last_input },
    [ARCADE_MISCOUNT_BEFORE_LAST_BLOCK] = { stats->score_when_cleared },
    [ARCADE_MISCOUNT_LAST_POINTS] = { stats->last_points },
    [ARCADE_MISCOUNT_SCORES_COUNTED] = { stats->scores },
    [ARCADE_MISCOUNT_BLOCKS_FOR_SCORE] = { if_answered (demo, demo->number) },
    [ARCADE_MISCOUNT_NO_COIN] = { if_answered (demo, demo->game.screen.score) },
  };

  return numbers[miscount][style];
}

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
arcade_miscount_take_stats (ArcadeRunStats *self,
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
