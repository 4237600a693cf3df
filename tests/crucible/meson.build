foreach name : ['check', 'cli', 'explain', 'map', 'solve', 'state']
  unit_tests += {'crucible-' + name: files('test-' + name + '.c', 'reference.c')}
endforeach
foreach name : ['crucible-map', 'crucible-route']
  fuzz_targets += {name: files('fuzz-' + name + '.c', 'reference.c')}
endforeach
bench_sources += files('bench-crucible.c', 'reference.c')
