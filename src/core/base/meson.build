core_sources += files(
  'budget.c',
  'encoding.c',
  'error.c',
  'file.c',
  'i18n.c',
  'json-validate.c',
  'json.c',
  'picture-format.c',
  'pixels.c',
  'random.c',
  'text.c',
  'tidy.c',
)
