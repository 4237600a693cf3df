support_dep = declare_dependency(
  link_with: static_library('support', 'support/support.c', dependencies: [draw_dep, picture_dep]),
  include_directories: ['support', 'bench'],
  dependencies: [draw_dep, picture_dep],
)

test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'SOLVENT_CLI': solvent_cli.full_path(),
}

bench_sources = files('bench/bench.c')

foreach folder : ['base', 'crucible', 'arcade', 'diagnosis', 'water', 'water/solver', 'water/screenshot']
  # Each folder fills these: its programs, by name, and the sources that they share.
  unit_tests = {}
  fuzz_targets = {}
  helper_sources = []
  subdir(folder)

  linked = {'dependencies': support_dep}
  if helper_sources.length() > 0
    linked += {'link_with': static_library(folder.underscorify() + '-helpers', helper_sources, kwargs: linked)}
  endif

  foreach name, source : unit_tests
    test(
      name,
      executable('test-' + name, source, kwargs: linked),
      depends: solvent_cli,
      env: test_env,
      protocol: 'tap',
      suite: 'unit',
      timeout: 180,
    )
  endforeach

  # Without libFuzzer the targets are still compiled, so that they are linted and cannot rot.
  foreach name, source : fuzz_targets
    if get_option('fuzz')
      executable('fuzz-' + name, source, link_args: '-fsanitize=fuzzer', kwargs: linked)
    else
      static_library('fuzz-' + name, source, kwargs: linked)
    endif
  endforeach
endforeach

test('structure-rules', find_program('structure/test_check.py'), suite: 'unit')

executable('solvent-bench', bench_sources, dependencies: support_dep)

if get_option('app')
  subdir('phone')
  foreach name, sources : phone_tests
    program = executable('test-' + name, sources, include_directories: 'water', dependencies: [support_dep, phone_dep])
    test(name, program, env: test_env, protocol: 'tap', suite: 'unit', timeout: 180)
  endforeach
  subdir('package')
  subdir('ui')
  subdir('e2e')
endif
