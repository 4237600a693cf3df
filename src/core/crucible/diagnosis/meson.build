core_sources += files(
  'check.c',
  'exam.c',
  'explanation.c',
  'mimic.c',
  'mistake.c',
)
