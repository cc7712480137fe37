# The engine: a library with no SDL in it. Sources are found by folder, so a new rule set needs no line here.
include(dependencies.cmake)

ringside_find_sources(sources)
add_library(ringside_engine STATIC ${sources})
add_library(ringside::engine ALIAS ringside_engine)
set_target_properties(ringside_engine PROPERTIES OUTPUT_NAME ringside EXPORT_NAME engine POSITION_INDEPENDENT_CODE ON)
# A game's plug-in is a shared library, which needs the above; this keeps the calls within it as quick as before.
target_compile_options(ringside_engine PRIVATE -fno-semantic-interposition)
target_include_directories(ringside_engine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE .)
target_link_libraries(ringside_engine PRIVATE PkgConfig::RINGSIDE_DEPS ringside::csv Threads::Threads m)

# A rule set that compiles data in says how, in a build.cmake of its own.
file(GLOB extras CONFIGURE_DEPENDS rules/*/build.cmake)
foreach(extra IN LISTS extras)
    include(${extra})
endforeach()
