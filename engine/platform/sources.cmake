# A platform/ folder has a subfolder for each system. The web is nearly POSIX: it takes each other file for which
# web/ has none of the same name.
if(WIN32)
    set(RINGSIDE_SYSTEM windows)
elseif(EMSCRIPTEN)
    set(RINGSIDE_SYSTEM web)
else()
    set(RINGSIDE_SYSTEM posix)
endif()

# Sets `out` to the sources in and below the current folder, less those that are for other systems.
function(ringside_find_sources out)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
    set(others posix web windows)
    list(REMOVE_ITEM others ${RINGSIDE_SYSTEM})
    if(RINGSIDE_SYSTEM STREQUAL web)
        list(REMOVE_ITEM others posix)
        set(replaced ${sources})
        list(FILTER replaced INCLUDE REGEX "^platform/web/")
        list(TRANSFORM replaced REPLACE "/web/" "/posix/")
        list(TRANSFORM replaced REPLACE "/posix/" "/" OUTPUT_VARIABLE common)
        list(REMOVE_ITEM sources ${replaced} ${common})
    endif()
    list(JOIN others "|" others)
    list(FILTER sources EXCLUDE REGEX "^platform/(${others})/")
    set(${out} ${sources} PARENT_SCOPE)
endfunction()

# The project's own targets link to this to include "platform/NAME.h", which is not installed.
add_library(ringside_platform INTERFACE)
target_include_directories(ringside_platform INTERFACE ${PROJECT_SOURCE_DIR}/engine)
