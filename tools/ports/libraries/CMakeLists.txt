# Ringside's libraries as static ones, for a cross compiler. ../ports.sh builds this, with SOURCES set to the folder
# where the source packages are kept.
cmake_minimum_required(VERSION 3.25)
project(ringside_libraries LANGUAGES C CXX)

set(CMAKE_INSTALL_MESSAGE NEVER)
set(generated ${PROJECT_BINARY_DIR}/generated)
set(notices ${PROJECT_BINARY_DIR}/notices.txt)
file(READ preface.txt preface)
file(WRITE ${notices} "${preface}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS preface.txt)

# Every visitor downloads the page, so its libraries are built small.
add_compile_options($<IF:$<BOOL:${EMSCRIPTEN}>,-Os,-O2> -w -ffunction-sections -fdata-sections -ffile-prefix-map=${SOURCES}/=)
add_compile_definitions(NDEBUG)

include(library.cmake)
include(data.cmake)
include(text.cmake)
include(sdl.cmake)
if(WIN32)
    include(windows.cmake)
endif()
install(FILES ${notices} DESTINATION .)
