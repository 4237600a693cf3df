cli_sources = files(
  'arcade.c',
  'assemble.c',
  'cli.c',
  'crucible.c',
  'disassemble.c',
  'generate-crucible.c',
  'generate-water.c',
  'intcode.c',
  'level.c',
  'main.c',
  'progress.c',
  'water.c',
)
