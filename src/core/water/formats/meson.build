core_sources += files(
  'export.c',
  'listing.c',
  'obstacle-json.c',
  'obstacle-text.c',
  'read-json.c',
  'read-lines.c',
  'resumed.c',
  'saved.c',
  'secrets.c',
)
