#include "core/crucible/rules/runs.h"

int
crucible_runs_part (CrucibleRuns runs)
{
  for (int part = 1; part <= CRUCIBLE_PARTS; part++)
    if (crucible_runs_equal (runs, crucible_runs_for_part (part)))
      return part;
  return 0;
}
