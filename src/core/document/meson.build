core_sources += files('document.c', 'kept.c', 'undo.c')
