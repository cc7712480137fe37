pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_ttf>=2.20 SDL2_image>=2.6)
pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET GLOBAL fontconfig)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(ringside_client STATIC ${sources})
target_include_directories(ringside_client PUBLIC .)
target_link_libraries(ringside_client PUBLIC PkgConfig::SDL PkgConfig::FONTCONFIG m)
