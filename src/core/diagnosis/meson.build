core_sources += files(
  'answer-finder.c',
  'finding.c',
  'printout.c',
  'question.c',
  'rank-causes.c',
  'test-case.c',
  'test-run.c',
  'test-wording.c',
)
