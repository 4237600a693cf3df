ui_sources += files(
  'action-table.c',
  'application.c',
  'help.c',
  'keeper.c',
  'opener.c',
  'page.c',
  'preferences.c',
  'recent.c',
  'saver.c',
  'transfer.c',
  'window.c',
  'writer.c',
)
