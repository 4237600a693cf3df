core_sources += files(
  'costs.c',
  'document.c',
  'map-text.c',
  'map.c',
  'queue.c',
  'route.c',
  'search.c',
  'sheet-avx2.c',
  'sheet-portable.c',
  'solve.c',
  'sweep.c',
  'trip.c',
)
