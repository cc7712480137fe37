pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_ttf>=2.20 SDL2_image>=2.6)
set(posix_deps fontconfig harfbuzz-subset sndfile zlib)
set(windows_deps harfbuzz-subset sndfile zlib)
pkg_check_modules(CLIENT_DEPS REQUIRED IMPORTED_TARGET GLOBAL expat fribidi harfbuzz libsodium libutf8proc
                  ${${RINGSIDE_SYSTEM}_deps})

ringside_find_sources(sources)
if(EMSCRIPTEN)
    # A page writes no page, and has a display of its own.
    list(REMOVE_ITEM sources page/bundle.c page/glyphs.c page/page.c render/cpu/display.c)
endif()
set_source_files_properties(page/page.c PROPERTIES COMPILE_DEFINITIONS
                            "RS_CHECKOUT_PLAYER=\"${PROJECT_SOURCE_DIR}/build/player.html\"")
add_library(ringside_client STATIC ${sources})
target_include_directories(ringside_client PUBLIC .)
target_link_libraries(ringside_client PUBLIC ringside::engine ringside_platform PkgConfig::SDL PkgConfig::CLIENT_DEPS m)

# An installed program looks for its assets relative to itself, so it works under any prefix.
file(RELATIVE_PATH installed_assets ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/ringside)
set(checkout_assets $<$<NOT:$<BOOL:${EMSCRIPTEN}>>:${PROJECT_SOURCE_DIR}/assets>) # a page tells of no path here
set_source_files_properties(theme/stock.c PROPERTIES COMPILE_DEFINITIONS
                            "RS_INSTALLED_ASSETS=\"${installed_assets}\";RS_CHECKOUT_ASSETS=\"${checkout_assets}\"")

# Nothing here reads errno after sqrtf, or traps on a float, so these calls can be single instructions. No result changes.
target_compile_options(ringside_client PRIVATE -fno-math-errno -fno-trapping-math)

# The wider painters are chosen at run time. On Windows gcc does not align the stack for their vectors.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64|i.86)$" AND NOT EMSCRIPTEN)
    set(unaligned $<$<AND:$<BOOL:${WIN32}>,$<C_COMPILER_ID:GNU>>:-Wa,-muse-unaligned-vector-move>)
    set_source_files_properties(render/cpu/painter_256.c PROPERTIES COMPILE_OPTIONS "-mavx2;${unaligned}")
    set_source_files_properties(render/cpu/painter_512.c PROPERTIES COMPILE_OPTIONS "-mavx512bw;${unaligned}")
endif()
