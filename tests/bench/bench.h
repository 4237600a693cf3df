/* The benchmark: each puzzle says how to solve its content, and which inputs to generate. */
#pragma once

#include "core/base/budget.h"

/* Prints @name and the median microseconds to read and solve @bytes, whichever puzzle they hold. */
void bench_measure (const char *name, GBytes *bytes);

/* These do all that the subcommand does by default, bar printing. */
void bench_solve_crucible (gconstpointer content, SolventBudget *budget);
void bench_solve_arcade (gconstpointer content, SolventBudget *budget);
void bench_solve_water (gconstpointer content, SolventBudget *budget);

/* These call bench_measure() on generated inputs. */
void bench_suite_crucible (void);
void bench_suite_arcade (void);
void bench_suite_water (void);
