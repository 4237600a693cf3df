core_sources += files(
  'autopilot.c',
  'checkpoints.c',
  'document.c',
  'game.c',
  'player.c',
  'screen.c',
  'session.c',
  'solver.c',
  'status.c',
  'transcript.c',
)
