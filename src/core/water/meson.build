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
  'wording.c',
)
subdir('solver')
n_sources = core_sources.length()
subdir('screenshot')
if core_sources.length() == n_sources
  core_sources += files('no-screenshot.c')
endif
