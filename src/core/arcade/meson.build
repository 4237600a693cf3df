core_sources += files(
  'autopilot.c',
  'document.c',
  'game.c',
  'screen.c',
  'solver.c',
)
