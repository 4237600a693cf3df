picture_deps = [core_dep, dependency('gdk-pixbuf-2.0', include_type: 'system')]
picture_library = static_library('solvent-picture', 'decode.c', 'framing.c', dependencies: picture_deps, kwargs: layer)
picture_dep = declare_dependency(link_with: picture_library, dependencies: picture_deps)
