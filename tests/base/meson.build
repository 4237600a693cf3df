foreach name : ['budget', 'cli', 'document', 'file', 'history', 'json', 'kept', 'text']
  unit_tests += {'base-' + name: files('test-' + name + '.c')}
endforeach
fuzz_targets += {'document': files('fuzz-document.c'), 'json': files('fuzz-json.c')}
