cmake_minimum_required(VERSION 3.25)
project(ringside VERSION 1.0.0 DESCRIPTION "A viewer, verifier and simulator for turn-based battles" LANGUAGES C)

option(RINGSIDE_CLIENT "Build the window and the exporter, which need SDL" ON)
option(RINGSIDE_TESTS "Build the tests, where cmocka is installed" ${PROJECT_IS_TOP_LEVEL})
option(RINGSIDE_WERROR "Treat warnings as errors" OFF)
set(RINGSIDE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds differently, and replays must match on every processor.
add_compile_options(-ffp-contract=off)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wformat=2 -Wvla -Wundef -Wno-missing-field-initializers $<$<BOOL:${RINGSIDE_WERROR}>:-Werror>)
add_compile_definitions(_XOPEN_SOURCE=700)
if(RINGSIDE_SANITIZE)
    add_compile_options(-fsanitize=${RINGSIDE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${RINGSIDE_SANITIZE})
endif()

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(engine)
if(RINGSIDE_CLIENT)
    add_subdirectory(client)
endif()
add_subdirectory(tools)
if(RINGSIDE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
