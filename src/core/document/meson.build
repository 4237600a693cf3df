core_sources += files('document.c', 'history.c', 'kept.c')
