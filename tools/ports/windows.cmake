# 64-bit Windows 10 and later, with Debian's MinGW. All is linked statically, so the program needs only system DLLs.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# Microsoft's printf and strtod predate C99 and round in their own way, and replays must match on every system.
set(CMAKE_C_FLAGS_INIT "-D__USE_MINGW_ANSI_STDIO=1 -D__USE_MINGW_STRTOX=1")
# The stack is as large as on Linux.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s -Wl,--gc-sections,--stack,8388608,--no-insert-timestamp")
