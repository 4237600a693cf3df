core_sources += files(
  'describe.c',
  'instruction.c',
  'machine-fast.c',
  'machine.c',
  'program.c',
)
