bench_sources += files('bench-water.c')
