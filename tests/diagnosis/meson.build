foreach name : ['answer-finder', 'cli', 'suites']
  unit_tests += {'diagnosis-' + name: files('test-' + name + '.c')}
endforeach
