bench_sources += files('bench-crucible.c')
