#include "cli/cli.h"

#include "core/intcode/assembler.h"

#include <stdio.h>

CliStatus
cli_assemble (Cli *cli, GError **error)
{
  g_autoptr (IntcodeProgram) program = NULL;
  g_autofree char *source = NULL;
  g_autofree char *text = NULL;

  if (!cli_parse (cli, NULL, CLI_TAKES_FILE, error) ||
      (source = cli_read_text (cli, error)) == NULL)
    return CLI_BAD_INPUT;
  program = intcode_assemble (source, error);
  if (program == NULL)
    return cli_blame_input (cli, error);

  text = intcode_numbers_to_text (program->words, program->length);
  puts (text);
  return CLI_ANSWERED;
}
