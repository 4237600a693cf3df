/* Plays levels out with all but their top layers hidden, or their closed bottles, and prints how
 * the planner fared. */
#include "playout.h"

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/document/document.h"
#include "core/water/document/document.h"
#include "core/water/kind.h"
#include "core/water/solver/solve.h"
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
  gboolean carries = FALSE, covers = FALSE;
  const GOptionEntry entries[] = {
    { "carry", 0, 0, G_OPTION_ARG_NONE, &carries, "Pours carry hidden layers of the same colour" },
    { "cover", 0, 0, G_OPTION_ARG_NONE, &covers,
      "Hide what closed bottles hold, and nothing else" },
    G_OPTION_ENTRY_NULL,
  };
  guint played = 0, finished = 0, first_try = 0, moves = 0, restarts = 0, shortest = 0;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc == 1)
    {
      g_printerr ("usage: measure-hidden [--carry] [--cover] LEVEL...\n");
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

      playout = play_out (&document->level, (covers ? PLAYOUT_COVERS : PLAYOUT_BURIES) |
                                                (carries ? PLAYOUT_CARRIES : 0));
      g_print ("%s: %s, %u moves, %u restarts\n", name,
               playout.finished ? "finished" : "UNFINISHED", playout.moves, playout.restarts);
      played++;
      finished += playout.finished;
      first_try += playout.finished && playout.restarts == 0;
      moves += playout.moves;
      restarts += playout.restarts;
      shortest += solution->n_moves;
    }

  if (played > 0)
    g_print ("%u of %u finished, %u at the first try; means: %.1f moves (%.1f with nothing "
             "hidden), %.2f restarts\n",
             finished, played, first_try, (double) moves / played, (double) shortest / played,
             (double) restarts / played);
  return finished == played ? 0 : 1;
}
