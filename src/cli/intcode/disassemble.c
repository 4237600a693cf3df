#include "cli/intcode/disassemble.h"

#include "cli/common/input.h"
#include "cli/common/options.h"
#include "core/arcade/document/document.h"
#include "core/arcade/kind.h"
#include "core/intcode/assembly/disassemble.h"

#include <stdio.h>

CliStatus
cli_disassemble (Cli *cli, GError **error)
{
  g_autoptr (ArcadeDocument) document = NULL;
  g_autofree char *source = NULL;

  if (!cli_options_parse (cli, NULL, CLI_TAKES_FILE, error) ||
      (document = cli_input_open (cli, &arcade_kind, error)) == NULL)
    return CLI_BAD_INPUT;

  source = intcode_disassemble_named (document->program, document->names);
  fputs (source, stdout);
  return CLI_ANSWERED;
}
