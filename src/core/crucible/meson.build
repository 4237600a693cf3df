core_sources += files(
  'direction.c',
  'document.c',
  'drag.c',
  'inquiry.c',
  'kind.c',
  'map.c',
  'point.c',
  'results.c',
  'route.c',
  'runs.c',
  'state.c',
  'survey.c',
  'trip.c',
)
subdir('search')
subdir('formats')
subdir('diagnosis')
