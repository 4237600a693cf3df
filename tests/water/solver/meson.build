helper_sources += files('playout.c', 'reference.c')

unit_tests += {
  'water-generator': files('test-generator.c'),
  'water-hidden': files('test-hidden.c'),
  'water-searches': files('test-searches.c'),
  'water-solver': files('test-solver.c'),
}
bench_sources += files('bench-water.c')

executable('measure-hidden', 'measure-hidden.c', 'playout.c', dependencies: [draw_dep, picture_dep])
