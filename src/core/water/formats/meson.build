core_sources += files(
  'export.c',
  'kept-picture.c',
  'listing.c',
  'move-text.c',
  'obstacle-json.c',
  'obstacle-text.c',
  'resumed.c',
  'saved.c',
  'secrets.c',
)
