/* What solvent-cli water --undos adds to the answer: the moves to take back, and the chances. */
#pragma once

#include "cli/common/cli.h"
#include "core/water/document/document.h"
#include "core/water/planner/plan.h"

#include <json-glib/json-glib.h>

/* @document is as it stood before the @plan. The report goes into @json or, where that is NULL, to
 * standard error. */
void cli_undos_report (Cli *cli,
                       const WaterDocument *document,
                       guint n_undos,
                       const WaterPlan *plan,
                       JsonObject *json);
