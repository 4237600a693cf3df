#include "cli/crucible/crucible.h"

#include "cli/common/input.h"
#include "cli/common/output.h"
#include "cli/common/progress.h"
#include "cli/crucible/crucible-json.h"
#include "cli/crucible/crucible-report.h"
#include "core/crucible/solver/solve.h"

static gboolean
check_route (CliCrucibleRequest *request, Cli *cli, GError **error)
{
  g_autofree char *text = cli_input_read_argument (request->route_text, error);

  cli_progress_begin (cli);
  if (text != NULL)
    request->check = crucible_check (request->document->map, &request->trips[0], text,
                                     request->axes, cli->budget, error);
  if (request->check == NULL)
    {
      g_prefix_error (error, "--check: ");
      return FALSE;
    }
  if (request->check->best != NULL)
    request->routes[0] = crucible_route_ref (request->check->best);
  return TRUE;
}

static gboolean
solve_trips (CliCrucibleRequest *request, Cli *cli, GError **error)
{
  CrucibleMap *map = request->document->map;

  cli_progress_begin (cli);
  for (int i = 0; i < request->count; i++)
    {
      if (!crucible_solve (map, &request->trips[i], cli->budget, &request->routes[i], error))
        return FALSE;
      if (!request->explains)
        continue;
      request->explanations[i] =
          crucible_explanation_find (map, &request->trips[i], request->answer, cli->budget, error);
      if (request->explanations[i] == NULL)
        return FALSE;
    }
  return TRUE;
}

CliStatus
cli_crucible (Cli *cli, GError **error)
{
  g_auto (CliCrucibleRequest) request = { 0 };

  if (!cli_crucible_request_read (&request, cli, error) ||
      !(request.route_text != NULL ? check_route (&request, cli, error)
                                   : solve_trips (&request, cli, error)))
    return CLI_BAD_INPUT;
  cli_progress_end (cli);

  if (cli->image_path != NULL &&
      !cli_output_image (cli, cli_crucible_report_draw (&request, cli->image_format, error), error))
    return CLI_BAD_INPUT;
  if (cli->json)
    cli_crucible_json_print (&request, cli);
  else
    cli_crucible_report_print (&request);

  for (int i = 0; i < request.count; i++)
    if (request.routes[i] == NULL)
      return CLI_NO_SOLUTION;
  return request.check == NULL || crucible_check_is_legal (request.check) ? CLI_ANSWERED
                                                                          : CLI_NO_SOLUTION;
}
