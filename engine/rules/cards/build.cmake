# Compiles the default pool into the engine as an array of bytes, so that a duel needs no file. CMake itself writes the
# array, which suits a cross build, and runs again whenever the pool changes.
block()
    set(pool ${PROJECT_SOURCE_DIR}/assets/cards/pool.json)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/cards_default_pool.c)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pool})
    file(READ ${pool} hex HEX)
    string(REPEAT "." 40 line)
    string(REGEX REPLACE "(${line})" "\\1\n" hex "${hex}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
/* Generated from assets/cards/pool.json. */
#include "rules/cards/load.h"

const unsigned char rs_cards_default_pool[] = {
@bytes@};
const size_t rs_cards_default_pool_size = sizeof rs_cards_default_pool;
]])
    target_sources(ringside_engine PRIVATE ${source})
endblock()
