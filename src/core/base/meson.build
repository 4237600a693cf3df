core_sources += files(
  'budget.c',
  'error.c',
  'file.c',
  'i18n.c',
  'json-screen.c',
  'json.c',
  'pixels.c',
  'random.c',
  'text-decode.c',
  'text.c',
  'undo.c',
)
