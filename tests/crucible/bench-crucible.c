#include "bench.h"

void
bench_solve_crucible (gconstpointer content, SolventBudget *budget)
{
  g_error ("Not built yet");
}
void
bench_suite_crucible (void)
{
}
