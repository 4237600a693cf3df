core_sources += files(
  'colour-names.c',
  'counts.c',
  'document.c',
  'edit.c',
  'export.c',
  'level.c',
  'listing.c',
  'palette.c',
  'play.c',
  'read-json.c',
  'read-lines.c',
  'saved.c',
  'tally.c',
  'wording.c',
)
subdir('solver')
subdir('screenshot')
