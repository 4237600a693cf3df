#include "cli/intcode/assemble.h"

#include "cli/common/input.h"
#include "cli/common/options.h"
#include "core/intcode/assembly/assemble.h"
#include "core/intcode/machine/numbers.h"

#include <stdio.h>

CliStatus
cli_assemble (Cli *cli, GError **error)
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
