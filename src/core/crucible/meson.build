core_sources += files('document.c')
