bench_sources += files('bench-arcade.c')
