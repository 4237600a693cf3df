#include "core/arcade/timeline/checkpoints.h"

#define FIRST_INTERVAL 8192

static void
checkpoint_clear (gpointer checkpoint)
{
  arcade_game_clear (&((ArcadeCheckpoint *) checkpoint)->game);
}

static ArcadeCheckpoint *
nth (const ArcadeCheckpoints *self, guint index)
{
  return &g_array_index (self->list, ArcadeCheckpoint, index);
}

void
arcade_checkpoints_init (ArcadeCheckpoints *self)
{
  *self =
      (ArcadeCheckpoints){ g_array_new (FALSE, FALSE, sizeof (ArcadeCheckpoint)), FIRST_INTERVAL };
  g_array_set_clear_func (self->list, checkpoint_clear);
}

void
arcade_checkpoints_clear (ArcadeCheckpoints *self)
{
  g_clear_pointer (&self->list, g_array_unref);
}

static void
drop (ArcadeCheckpoints *self, guint index)
{
  self->bytes -= arcade_game_get_bytes (&nth (self, index)->game);
  g_array_remove_index (self->list, index);
}

void
arcade_checkpoints_offer (ArcadeCheckpoints *self, const ArcadeGame *game, guint edits_made)
{
  guint64 last = self->list->len > 0 ? nth (self, self->list->len - 1)->game.machine.steps : 0;
  gsize bytes = arcade_game_get_bytes (game);
  ArcadeCheckpoint checkpoint = { .edits_made = edits_made };

  /* A copy should take less time than the replay that it saves. */
  if (game->machine.steps < last + MAX (self->interval, bytes / 8) ||
      bytes > ARCADE_CHECKPOINT_BYTES / 2)
    return;

  while (self->bytes + bytes > ARCADE_CHECKPOINT_BYTES)
    {
      for (int i = (int) self->list->len - 1; i >= 0; i -= 2)
        drop (self, i);
      self->interval = MAX (self->interval, game->machine.steps / (self->list->len + 1));
    }
  arcade_game_init_copy (&checkpoint.game, game);
  g_array_append_val (self->list, checkpoint);
  self->bytes += bytes;
}

void
arcade_checkpoints_drop_after (ArcadeCheckpoints *self, guint64 step)
{
  while (self->list->len > 0 && nth (self, self->list->len - 1)->game.machine.steps > step)
    drop (self, self->list->len - 1);
  self->interval = MAX (FIRST_INTERVAL, MIN (self->interval, step / (self->list->len + 1)));
}

const ArcadeCheckpoint *
arcade_checkpoints_find (const ArcadeCheckpoints *self, guint64 frame, guint64 step, guint back)
{
  guint count = self->list->len;

  while (count > 0 && (nth (self, count - 1)->game.frame > frame ||
                       nth (self, count - 1)->game.machine.steps > step))
    count--;
  return count > back ? nth (self, count - 1 - back) : NULL;
}
