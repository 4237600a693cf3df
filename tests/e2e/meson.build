# The tests run under X11, which GTK can be built without.
gtk_x11 = dependency('gtk4-x11', required: false)
if not gtk_x11.found()
  subdir_done()
endif

probe_deps = [gtk_x11, dependency('x11'), dependency('json-glib-1.0')]
probe = shared_module('probe', 'probe.c', 'audit.c', 'networks.c', 'targets.c', dependencies: probe_deps)
shared_module('fence', 'monkey/fence.c', dependencies: probe_deps)

# One test for each test_*.py named here. They skip where Xvfb and its companions are missing.
foreach name : ['window', 'portals', 'arriving', 'history', 'crucible', 'arcade', 'water', 'water_text', 'obstacles', 'correction', 'later', 'phone', 'layout', 'desktop', 'wayland']
  test(
    'e2e-' + name,
    find_program('headless'),
    args: ['/usr/bin/python3', '-m', 'unittest', '-v', 'test_' + name],
    workdir: meson.current_source_dir(),
    depends: [solvent, solvent_cli, schemas, probe, translations[0]],
    env: {'SOLVENT_PROGRAMS': meson.project_build_root() / 'src'},
    priority: 1, # the longest tests start first, and short ones fill in around them
    suite: 'e2e',
    timeout: 900,
  )
endforeach
