core_sources += files(
  'check.c',
  'explain.c',
)
