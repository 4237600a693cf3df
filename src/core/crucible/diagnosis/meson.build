core_sources += files(
  'check.c',
  'explanation.c',
)
