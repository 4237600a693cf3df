core_sources += files(
  'budget.c',
  'error.c',
  'file.c',
  'json-screen.c',
  'json.c',
  'pixels.c',
  'random.c',
  'text-decode.c',
  'text.c',
)
