core_sources += files(
  'assemble.c',
  'describe.c',
  'disassemble.c',
  'instruction.c',
  'listing.c',
  'machine.c',
  'numbers.c',
  'program.c',
  'run.c',
  'source.c',
)
