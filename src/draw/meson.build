draw_sources = files('colour.c', 'export.c', 'figure.c', 'paper.c', 'shape.c', 'text.c', 'theme.c')
foreach folder : ['crucible', 'arcade', 'water']
  subdir(folder)
endforeach

draw_deps = [core_dep]
foreach name : ['cairo', 'cairo-pdf', 'cairo-svg', 'pangocairo']
  draw_deps += dependency(name, include_type: 'system')
endforeach
draw_library = static_library('solvent-draw', draw_sources, c_pch: core_pch, dependencies: draw_deps, kwargs: layer)
draw_dep = declare_dependency(link_with: draw_library, dependencies: draw_deps)
