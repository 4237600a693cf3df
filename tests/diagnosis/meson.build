foreach name : ['answer-finder', 'cli', 'question', 'suites']
  unit_tests += {'diagnosis-' + name: files('test-' + name + '.c')}
endforeach
