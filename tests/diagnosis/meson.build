foreach name : ['cli', 'exams', 'reading']
  unit_tests += {'diagnosis-' + name: files('test-' + name + '.c')}
endforeach
