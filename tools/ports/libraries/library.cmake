# How one library is fetched, built and installed. Each is a list of files rather than its own build system, whose
# checks of the compiler take far longer than compiling does.

# Fetches a Debian source package unless it is there, and adds its licence files to the notices. Sets `source` to its
# folder and `version` to its upstream version, for the library() calls that follow.
function(source_package package title)
    set(folder ${SOURCES}/${package})
    execute_process(COMMAND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../fetch-source ${package} ${SOURCES} COMMAND_ERROR_IS_FATAL ANY)
    file(STRINGS ${folder}/debian/changelog heading LIMIT_COUNT 1)
    string(REGEX MATCH "\\((([0-9]+:)?([0-9]+(\\.[0-9]+)*)[^)]*)\\)" _ "${heading}")
    set(source ${folder} PARENT_SCOPE)
    set(version ${CMAKE_MATCH_3} PARENT_SCOPE)

    file(APPEND ${notices} "\n======== ${title}, from Debian's source package ${package} ${CMAKE_MATCH_1}\n")
    foreach(licence IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH licence BASE_DIRECTORY ${folder})
        file(READ ${licence} text)
        file(APPEND ${notices} "\n${text}")
    endforeach()
endfunction()

# library(NAME ...) makes libNAME.a, and NAME.pc for pkg-config. Paths and patterns are relative to `source`.
#   FILES, EXCEPT     what to compile, and a regular expression for those to leave out
#   HEADERS, INTO     what to install, and the folder under include/
#   INCLUDE, DEFINE   for compiling it; `generated`, the folder for headers that a recipe writes, is always included
#   PUBLIC_DEFINE     also for its users
#   USES, LINK        the libraries here, and the system's flags, that it needs
#   PKG_CONFIG        its name there, if that is not NAME
function(library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCEPT;INTO;PKG_CONFIG" "FILES;HEADERS;INCLUDE;DEFINE;PUBLIC_DEFINE;USES;LINK")
    foreach(paths arg_FILES arg_HEADERS arg_INCLUDE)
        list(TRANSFORM ${paths} PREPEND ${source}/ REGEX "^[^/]")
    endforeach()
    file(GLOB files ${arg_FILES})
    if(arg_EXCEPT)
        list(FILTER files EXCLUDE REGEX "/(${arg_EXCEPT})$")
    endif()
    add_library(${name} STATIC ${files})
    target_include_directories(${name} PUBLIC ${generated} ${arg_INCLUDE})
    target_compile_definitions(${name} PRIVATE ${arg_DEFINE} PUBLIC ${arg_PUBLIC_DEFINE})
    target_link_libraries(${name} PUBLIC ${arg_USES})

    if(NOT arg_PKG_CONFIG)
        set(arg_PKG_CONFIG ${name})
    endif()
    set_target_properties(${name} PROPERTIES PKG_CONFIG ${arg_PKG_CONFIG})
    list(TRANSFORM arg_USES REPLACE ".+" "$<TARGET_PROPERTY:\\0,PKG_CONFIG>")
    list(TRANSFORM arg_PUBLIC_DEFINE PREPEND -D)
    file(GENERATE OUTPUT ${arg_PKG_CONFIG}.pc CONTENT "prefix=\${pcfiledir}/../..
Name: ${name}
Description: ${name}, static
Version: ${version}
Requires: $<JOIN:${arg_USES}, >
Cflags: -I\${prefix}/include -I\${prefix}/include/${arg_INTO} $<JOIN:${arg_PUBLIC_DEFINE}, >
Libs: -L\${prefix}/lib -l${name} $<JOIN:${arg_LINK}, >
")
    file(GLOB headers ${arg_HEADERS})
    install(TARGETS ${name} ARCHIVE DESTINATION lib)
    install(FILES ${headers} DESTINATION include/${arg_INTO})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${arg_PKG_CONFIG}.pc DESTINATION lib/pkgconfig)
endfunction()
