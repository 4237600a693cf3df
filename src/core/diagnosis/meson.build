core_sources += files(
  'answer-finder.c',
  'leads.c',
  'printout.c',
  'rank-causes.c',
  'test-case.c',
  'test-run.c',
  'test-wording.c',
)
