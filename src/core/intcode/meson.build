core_sources += files(
  'assemble.c',
  'describe.c',
  'disassemble.c',
  'flow.c',
  'instruction.c',
  'listing.c',
  'machine.c',
  'names.c',
  'numbers.c',
  'program.c',
  'run.c',
  'source.c',
)
