# The app finds this when it runs from the build folder.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
