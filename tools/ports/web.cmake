# WebAssembly, with Debian's Emscripten. emcc takes longer to start than most files take to compile, so it only links;
# its clang compiles, with the flags that emcc would pass.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(EMSCRIPTEN TRUE)

if(NOT DEFINED ENV{RINGSIDE_EMCC_FLAGS})
    execute_process(COMMAND emcc --cflags OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND em-config CLANG_ADD_VERSION OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE)
    # CMake reads this file again for every check.
    set(ENV{RINGSIDE_EMCC_FLAGS} "${flags} -msimd128 -mnontrapping-fptoint -Qunused-arguments")
    set(ENV{RINGSIDE_EMCC_CLANG} ${version})
endif()
set(CMAKE_C_COMPILER clang-$ENV{RINGSIDE_EMCC_CLANG})
set(CMAKE_CXX_COMPILER clang++-$ENV{RINGSIDE_EMCC_CLANG})
set(CMAKE_C_FLAGS_INIT $ENV{RINGSIDE_EMCC_FLAGS})
set(CMAKE_CXX_FLAGS_INIT $ENV{RINGSIDE_EMCC_FLAGS})
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# Emscripten's optimiser needs Debian's acorn, which a Node from elsewhere does not look for.
set(CMAKE_C_LINK_EXECUTABLE "env NODE_PATH=/usr/share/nodejs emcc <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
