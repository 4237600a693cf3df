draw_sources = files('draw-export.c', 'draw-picture.c', 'draw-shapes.c', 'draw-theme.c')
foreach folder : ['crucible', 'arcade', 'water']
  subdir(folder)
endforeach

draw_deps = [core_dep]
foreach name : ['cairo', 'cairo-svg', 'pangocairo', 'gdk-pixbuf-2.0']
  draw_deps += dependency(name, include_type: 'system')
endforeach
draw_dep = declare_dependency(
  link_with: static_library('solvent-draw', draw_sources, dependencies: draw_deps),
  include_directories: '.',
  dependencies: draw_deps,
)
