# Every tests/**/test_*.c is a cmocka program and every tests/**/test_*.py a script; each is one ctest test.
# Those under client/ and packaging/ need the client.
pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
# The system's Python comes first, since that is the one that has the distribution's jsonschema and PIL.
find_program(RINGSIDE_PYTHON python3 HINTS /usr/bin)
if(NOT CMOCKA_FOUND OR NOT RINGSIDE_PYTHON)
    message(STATUS "The tests are left out: they need cmocka and Python")
    return()
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/engine)
target_compile_definitions(test_support PUBLIC RS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC ringside::engine PkgConfig::CMOCKA Threads::Threads m)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c test_*.py)
if(NOT TARGET ringside_client)
    list(FILTER tests EXCLUDE REGEX "^(client|packaging)/")
endif()

foreach(source IN LISTS tests)
    string(REGEX REPLACE "test_(.*)\\.(c|py)$" "\\1" name ${source})
    if(source MATCHES "\\.c$")
        string(REPLACE "/" "_" target test_${name})
        add_executable(${target} ${source})
        target_link_libraries(${target} PRIVATE test_support)
        if(source MATCHES "^client/")
            target_link_libraries(${target} PRIVATE ringside_client)
        endif()
        add_test(NAME ${name} COMMAND ${target})
    else()
        add_test(NAME ${name} COMMAND ${RINGSIDE_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${source})
    endif()
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900 ENVIRONMENT
                         "RINGSIDE=$<TARGET_FILE:ringside>;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR};SDL_AUDIODRIVER=dummy")
endforeach()
