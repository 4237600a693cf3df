helper_sources += files('reference.c')

foreach name : ['check', 'cli', 'explain', 'map', 'solve', 'state']
  unit_tests += {'crucible-' + name: files('test-' + name + '.c')}
endforeach
foreach name : ['crucible-map', 'crucible-route']
  fuzz_targets += {name: files('fuzz-' + name + '.c')}
endforeach
bench_sources += files('bench-crucible.c', 'reference.c')
