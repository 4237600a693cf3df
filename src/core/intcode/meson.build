core_sources += files(
  'assembler.c',
  'describe.c',
  'disassembler.c',
  'instruction.c',
  'listing.c',
  'machine-fast.c',
  'machine.c',
  'program.c',
  'source.c',
)
