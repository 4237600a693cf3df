core_sources += files(
  'costs.c',
  'queue.c',
  'search.c',
  'sheet-avx2.c',
  'sheet-portable.c',
  'solve.c',
  'sweep.c',
)
