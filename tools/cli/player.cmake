# Links the program for the page, as ringside.js and ringside.wasm. client/page/shell/program.js starts it.
set_target_properties(ringside PROPERTIES SUFFIX .js)

# SDL's sound calls these from JavaScript, where the linker does not look. A file keeps their dollars from the shell.
file(CONFIGURE OUTPUT unseen.json CONTENT [=[["$autoResumeAudioContext", "$dynCall"]]=] @ONLY)
target_link_options(ringside PRIVATE -O2 -msimd128 -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createRingside
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB -sFORCE_FILESYSTEM
    -sEXPORTED_RUNTIME_METHODS=FS,ENV,JSEvents,callMain,ccall
    -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${CMAKE_CURRENT_BINARY_DIR}/unseen.json)
