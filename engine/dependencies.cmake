# What the engine links to. The installed CMake package includes this file too.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(RINGSIDE_DEPS REQUIRED IMPORTED_TARGET libcjson libsodium libutf8proc zlib)

# libcsv ships no pkg-config file.
if(NOT TARGET ringside::csv)
    find_library(RINGSIDE_CSV_LIBRARY csv REQUIRED)
    add_library(ringside::csv UNKNOWN IMPORTED)
    set_target_properties(ringside::csv PROPERTIES IMPORTED_LOCATION ${RINGSIDE_CSV_LIBRARY})
endif()
