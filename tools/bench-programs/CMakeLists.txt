# What tools/bench times from the inside. They are built only by the target bench-programs.
add_executable(bench-graph graph.c)
target_link_libraries(bench-graph PRIVATE ringside::engine ringside_platform)
add_executable(bench-copy copy.c)
target_link_libraries(bench-copy PRIVATE ringside::engine ringside_platform)
add_custom_target(bench-programs DEPENDS bench-graph bench-copy)

if(TARGET ringside_client)
    add_executable(bench-seek seek.c)
    target_link_libraries(bench-seek PRIVATE ringside_client)
    add_dependencies(bench-programs bench-seek)
endif()
