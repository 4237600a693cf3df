core_sources += files(
  'budget.c',
  'error.c',
  'file.c',
  'i18n.c',
  'json-validate.c',
  'json.c',
  'lexer.c',
  'picture-format.c',
  'pixels.c',
  'random.c',
  'text.c',
)
