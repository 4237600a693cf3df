#include "cli/intcode/assembly.h"

#include "cli/common/input.h"
#include "cli/common/options.h"
#include "core/arcade/document/document.h"
#include "core/arcade/kind.h"
#include "core/intcode/assembly/assemble.h"
#include "core/intcode/assembly/disassemble.h"
#include "core/intcode/machine/numbers.h"

#include <stdio.h>

CliStatus
cli_assembly_assemble (Cli *cli, GError **error)
{
  g_autoptr (IntcodeProgram) program = NULL;
  g_autofree char *source = NULL;
  g_autofree char *text = NULL;

  if (!cli_options_parse (cli, NULL, CLI_TAKES_FILE, error) ||
      (source = cli_input_read_text (cli, error)) == NULL)
    return CLI_BAD_INPUT;
  program = intcode_assemble (source, error);
  if (program == NULL)
    return cli_input_blame (cli, error);

  text = intcode_numbers_to_text (program->words, program->length);
  puts (text);
  return CLI_ANSWERED;
}

CliStatus
cli_assembly_disassemble (Cli *cli, GError **error)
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
