core_sources += files(
  'leads.c',
  'lineup.c',
  'printout.c',
  'probe.c',
  'reading.c',
  'trial-words.c',
  'trial.c',
)
