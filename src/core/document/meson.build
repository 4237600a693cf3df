core_sources += files(
  'document.c',
  'folder-scan.c',
  'history-list.c',
  'history.c',
  'session.c',
  'title.c',
  'undo.c',
)
