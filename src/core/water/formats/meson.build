core_sources += files(
  'export.c',
  'listing.c',
  'read-json.c',
  'read-lines.c',
  'saved.c',
)
