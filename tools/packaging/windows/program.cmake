# What the program needs on Windows: the system's libraries, an icon, a version and a manifest.
enable_language(RC CXX)
set(icon_sizes 16 32 48 256)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/ringside.ico)
set(drawing ${PROJECT_SOURCE_DIR}/assets/ringside.svg)
foreach(size IN LISTS icon_sizes)
    list(APPEND render_icons COMMAND rsvg-convert --width ${size} --height ${size} --output ${size}.png ${drawing})
endforeach()
list(TRANSFORM icon_sizes APPEND .png)
add_custom_command(OUTPUT ${icon} DEPENDS ${drawing} ${render_icons} COMMAND icotool --create --output ${icon} ${icon_sizes})

set(manifest ${CMAKE_CURRENT_LIST_DIR}/ringside.manifest)
configure_file(${CMAKE_CURRENT_LIST_DIR}/ringside.rc.in ringside.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/ringside.rc PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
target_sources(ringside PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/ringside.rc)
set_target_properties(ringside PROPERTIES LINKER_LANGUAGE CXX) # for HarfBuzz
