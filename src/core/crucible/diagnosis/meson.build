core_sources += files(
  'check.c',
  'exam.c',
  'explanation.c',
  'lead.c',
  'mimic.c',
  'mistake.c',
)
