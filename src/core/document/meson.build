core_sources += files('document.c', 'history.c', 'history-list.c', 'inbox.c', 'kept.c', 'undo.c')
