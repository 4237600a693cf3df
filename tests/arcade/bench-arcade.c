#include "bench.h"

#include "arcade/document.h"
#include "arcade/solver.h"

void
bench_solve_arcade (gconstpointer content, SolventBudget *budget)
{
  const ArcadeDocument *document = content;

  for (ArcadeWiring wiring = ARCADE_WIRING_DEMO; wiring <= ARCADE_WIRING_PLAY; wiring++)
    {
      g_auto (ArcadeGame) game = { 0 };
      g_autoptr (GError) error = NULL;

      arcade_game_init (&game, document->program, wiring);
      if (!arcade_solve (&game, NULL, budget, &error))
        g_error ("%s", error->message);
    }
}

void
bench_suite_arcade (void)
{
}
