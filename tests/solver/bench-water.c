#include "bench.h"

void
bench_solve_water (gconstpointer content, SolventBudget *budget)
{
  g_error ("Not built yet");
}
void
bench_suite_water (void)
{
}
