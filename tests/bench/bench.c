#include "bench.h"

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/document/document.h"
#include "picture/decode.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MIN_RUNS 3
#define MAX_RUNS 301
#define MICROSECONDS_PER_INPUT 300e3
#define TIME_LIMIT 30

static const struct
{
  const char *id;
  void (*solve) (gconstpointer content, SolventBudget *budget);
  void (*suite) (void);
} puzzles[] = {
  { "crucible", bench_solve_crucible, bench_suite_crucible },
  { "arcade", bench_solve_arcade, bench_suite_arcade },
  { "water", bench_solve_water, bench_suite_water },
};

static double
now (void)
{
  struct timespec time;

  clock_gettime (CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e6 + time.tv_nsec / 1e3;
}

static int
compare_times (const void *a, const void *b)
{
  double first = *(const double *) a, second = *(const double *) b;

  return (first > second) - (first < second);
}

static double
time_once (GBytes *bytes, const SolventKind *kind)
{
  double start = now ();
  SolventBudget *budget = solvent_budget_new (NULL);
  gpointer content = solvent_document_read_as (bytes, kind, solvent_decode_picture, NULL);

  solvent_budget_set_time_limit (budget, TIME_LIMIT);
  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    if (g_str_equal (puzzles[i].id, kind->id))
      puzzles[i].solve (content, budget);
  kind->free (content);
  solvent_budget_unref (budget);
  return now () - start;
}

G_NORETURN static void
give_up (const char *name, const GError *error)
{
  g_printerr ("%s: %s\n", name, error->message);
  exit (2);
}

void
bench_measure (const char *name, GBytes *bytes)
{
  g_autofree char *label = solvent_text_printable (name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) readings =
      solvent_document_read_any (bytes, solvent_decode_picture, &error);
  double times[MAX_RUNS], total = 0;
  int runs = 0;

  if (readings == NULL)
    give_up (label, error);

  while (runs < MIN_RUNS || (runs < MAX_RUNS && total < MICROSECONDS_PER_INPUT))
    total += times[runs++] = time_once (bytes, ((SolventDocument *) readings->pdata[0])->kind);
  qsort (times, runs, sizeof *times, compare_times);
  printf ("%-44s %.1f\n", label, times[runs / 2]);
  fflush (stdout);
}

int
main (int argc, char **argv)
{
  for (gsize i = 0; argc == 1 && i < G_N_ELEMENTS (puzzles); i++)
    puzzles[i].suite ();

  for (int i = 1; i < argc; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (argv[i]);
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) bytes = solvent_file_read (file, NULL, &error);

      if (bytes == NULL)
        give_up (argv[i], error);
      bench_measure (argv[i], bytes);
    }
  return 0;
}
