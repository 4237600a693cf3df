#include "bench.h"

void
bench_solve_arcade (gconstpointer content, SolventBudget *budget)
{
  g_error ("Not built yet");
}
void
bench_suite_arcade (void)
{
}
