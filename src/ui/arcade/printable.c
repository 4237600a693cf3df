#include "ui/arcade/printable.h"

#include "core/arcade/page/status.h"
#include "draw/arcade/cabinet.h"
#include "draw/arcade/console.h"

#include <glib/gi18n.h>

#define MOST_EVENTS 20000

static void
free_game (gpointer game)
{
  arcade_game_clear (game);
  g_free (game);
}

static DrawFigure *
draw_game (gconstpointer game, DrawFormat format)
{
  return draw_arcade_cabinet_export (game);
}

static DrawFigure *
draw_console (gconstpointer text, DrawFormat format)
{
  return draw_arcade_console_export (*(const char *) text != '\0' ? text : _ ("No output yet"));
}

SolventPrintable *
arcade_printable_get_printable (const ArcadeState *state)
{
  const ArcadeTimeline *timeline = arcade_state_get_timeline (state);
  char *progress = arcade_status_describe (state);
  ArcadeGame *game;

  if (arcade_state_is_console (state))
    return solvent_printable_new (draw_console,
                                  arcade_transcript_to_text (&timeline->transcript, &timeline->game,
                                                             timeline->document->ascii, MOST_EVENTS,
                                                             NULL),
                                  g_free, progress);
  game = g_new (ArcadeGame, 1);
  arcade_game_init_copy (game, &timeline->game);
  return solvent_printable_new (draw_game, game, free_game, progress);
}
