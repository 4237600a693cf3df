phone_sources = files('address.c', 'connection.c', 'html.c', 'link.c', 'reply.c', 'water-reply.c')
phone_deps = [draw_dep, dependency('libsoup-3.0', version: '>= 3.2', include_type: 'system')]
phone_dep = declare_dependency(
  link_with: static_library('solvent-phone', phone_sources, dependencies: phone_deps, kwargs: layer),
  dependencies: phone_deps,
)
