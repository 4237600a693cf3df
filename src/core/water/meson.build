core_sources += files(
  'colour-names.c',
  'counts.c',
  'document.c',
  'edit.c',
  'level.c',
  'palette.c',
  'play.c',
  'tally.c',
  'wording.c',
)
subdir('solver')
subdir('formats')
subdir('screenshot')
