core_sources += files('solver.c')
