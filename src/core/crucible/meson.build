core_sources += files(
  'direction.c',
  'document.c',
  'map.c',
  'point.c',
  'route.c',
  'runs.c',
  'survey.c',
  'trip.c',
)
subdir('search')
subdir('formats')
subdir('diagnosis')
