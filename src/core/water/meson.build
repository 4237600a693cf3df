core_sources += files('document.c', 'level.c')
subdir('solver')
subdir('screenshot')
