core_sources += files(
  'generator.c',
  'hidden.c',
  'lines.c',
  'planner.c',
  'rescue.c',
  'solver.c',
  'tally.c',
)
