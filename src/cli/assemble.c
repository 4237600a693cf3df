#include "cli.h"

CliStatus
cli_assemble (Cli *cli, GError **error)
{
  cli_message ("Not built yet");
  return CLI_BAD_INPUT;
}
