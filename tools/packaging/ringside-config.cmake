# find_package(ringside) gives the target ringside::engine.
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/ringside-targets.cmake)
