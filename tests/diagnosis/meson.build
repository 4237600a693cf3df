foreach name : ['answer-finder', 'cli', 'question', 'run', 'suites']
  unit_tests += {'diagnosis-' + name: files('test-' + name + '.c')}
endforeach
