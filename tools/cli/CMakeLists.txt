# The program. Commands in window/ need the client; the rest need only the engine.
file(GLOB sources CONFIGURE_DEPENDS *.c commands/*.c)
add_executable(ringside ${sources})
set_target_properties(ringside PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(ringside PRIVATE .)
target_compile_definitions(ringside PRIVATE RS_VERSION="${PROJECT_VERSION}" RS_WITH_CLIENT=$<TARGET_EXISTS:ringside_client>)
target_link_libraries(ringside PRIVATE ringside::engine ringside_platform m)

if(TARGET ringside_client)
    file(GLOB window_sources CONFIGURE_DEPENDS commands/window/*.c)
    target_sources(ringside PRIVATE ${window_sources})
    target_link_libraries(ringside PRIVATE ringside_client)
endif()
