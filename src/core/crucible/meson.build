core_sources += files(
  'document.c',
  'map.c',
  'route.c',
  'survey.c',
  'trip.c',
)
subdir('search')
subdir('formats')
subdir('diagnosis')
