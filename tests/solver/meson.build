unit_tests += {
  'water-generator': files('reference.c', 'test-generator.c'),
  'water-hidden': files('playout.c', 'reference.c', 'test-hidden.c'),
  'water-searches': files('reference.c', 'test-searches.c'),
  'water-solver': files('reference.c', 'test-solver.c'),
}
bench_sources += files('bench-water.c')

executable('measure-hidden', 'measure-hidden.c', 'playout.c', dependencies: [draw_dep, picture_dep])
