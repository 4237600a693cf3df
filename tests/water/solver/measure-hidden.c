/* Plays levels out with all but their top layers hidden, or their closed bottles, and prints how
 * the planner fared. */
#include "playout.h"

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/document/document.h"
#include "core/water/document/document.h"
#include "core/water/kind.h"
#include "core/water/solver/solve.h"
#include "core/water/wording/chance-wording.h"
#include "picture/decode.h"

static WaterDocument *
read_level (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = solvent_file_read (file, NULL, error);

  return bytes != NULL
             ? solvent_document_read_as (bytes, &water_kind, solvent_decode_picture, error)
             : NULL;
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("LEVEL...");
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (GError) error = NULL;
  gboolean carries = FALSE, covers = FALSE, one_try = FALSE, tells = FALSE, buys = FALSE;
  int n_undos = 0;
  const GOptionEntry entries[] = {
    { "carry", 0, 0, G_OPTION_ARG_NONE, &carries, "Pours carry hidden layers of the same colour" },
    { "cover", 0, 0, G_OPTION_ARG_NONE, &covers,
      "Hide what closed bottles hold, and nothing else" },
    { "undos", 0, 0, G_OPTION_ARG_INT, &n_undos, "The player has N undos for each try", "N" },
    { "bottle", 0, 0, G_OPTION_ARG_NONE, &buys, "Add one bottle when first stuck" },
    { "one-try", 0, 0, G_OPTION_ARG_NONE, &one_try, "Give up where a restart is due" },
    { "chances", 0, 0, G_OPTION_ARG_NONE, &tells,
      "Compare the chances told with what came of them" },
    G_OPTION_ENTRY_NULL,
  };
  guint played = 0, finished = 0, first_try = 0, moves = 0, restarts = 0, shortest = 0;
  Playout sum = { 0 };

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc == 1 || n_undos < 0)
    {
      g_printerr ("usage: measure-hidden [--carry] [--cover] [--undos N] [--one-try] "
                  "[--bottle] [--chances] LEVEL...\n");
      return 2;
    }

  for (int i = 1; i < argc; i++)
    {
      g_autoptr (WaterDocument) document = read_level (argv[i], &error);
      g_autofree char *name = solvent_text_printable (argv[i]);
      g_autoptr (WaterSolution) solution = NULL;
      Playout playout;

      if (document == NULL)
        {
          g_printerr ("%s: %s\n", name, error->message);
          return 2;
        }
      if (water_level_count (&document->level, WATER_HIDDEN) == 0)
        solution = water_solve (&document->level, budget, NULL);
      if (solution == NULL || !solution->shortest)
        {
          g_print ("%s: skipped, as it has no known shortest solution\n", name);
          continue;
        }

      playout = play_out (&document->level,
                          (covers ? PLAYOUT_COVERS : PLAYOUT_BURIES) |
                              (carries ? PLAYOUT_CARRIES : 0) | (one_try ? PLAYOUT_ONE_TRY : 0) |
                              (buys ? PLAYOUT_BUYS : 0) | (tells ? PLAYOUT_TELLS : 0),
                          n_undos);
      g_print ("%s: %s, %u moves, %u restarts, %u undos\n", name,
               playout.finished ? "finished" : "UNFINISHED", playout.moves, playout.restarts,
               playout.undos);
      played++;
      finished += playout.finished;
      first_try += playout.finished && playout.restarts == 0;
      moves += playout.moves;
      restarts += playout.restarts;
      shortest += solution->n_moves;
      for (guint j = 0; j < WATER_N_OUTLOOKS; j++)
        {
          sum.told[j] += playout.told[j];
          sum.won[j] += playout.won[j];
        }
    }

  if (played > 0)
    g_print ("%u of %u finished, %u at the first try; means: %.1f moves (%.1f with nothing "
             "hidden), %.2f restarts\n",
             finished, played, first_try, (double) moves / played, (double) shortest / played,
             (double) restarts / played);
  for (guint j = 0; j < WATER_N_OUTLOOKS; j++)
    if (sum.told[j] > 0)
      g_print ("%s: told %u times, won %.0f%%\n", water_chance_wording_outlook (j), sum.told[j],
               100.0 * sum.won[j] / sum.told[j]);
  return finished == played || one_try ? 0 : 1;
}
