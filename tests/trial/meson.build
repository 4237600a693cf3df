foreach name : ['cli', 'exams', 'reading']
  unit_tests += {'trial-' + name: files('test-' + name + '.c')}
endforeach
