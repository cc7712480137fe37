# libsndfile and its codecs, for a theme's sounds. The page has the browser's.

source_package(libogg libogg COPYING)
library(ogg FILES src/*.c HEADERS include/ogg/*.h INTO ogg INCLUDE include)

source_package(libvorbis libvorbis COPYING)
library(vorbis FILES lib/*.c EXCEPT "(barkmel|psytune|tone|vorbisfile)\\.c" HEADERS include/vorbis/codec.h INTO vorbis
        INCLUDE include lib USES ogg)

source_package(opus Opus COPYING)
file(COPY ${source}/include/ DESTINATION ${generated}/opus FILES_MATCHING PATTERN *.h)
library(opus FILES src/*.c celt/*.c silk/*.c silk/float/*.c EXCEPT "[a-z_]*(demo|compare)\\.c" DEFINE OPUS_BUILD USE_ALLOCA HAVE_LRINTF)
target_include_directories(opus PRIVATE ${source}/include ${source}/celt ${source}/silk ${source}/silk/float)

source_package(flac libFLAC COPYING.Xiph)
library(FLAC FILES src/libFLAC/*.c src/share/win_utf8_io/*.c INCLUDE include USES ogg PUBLIC_DEFINE FLAC__NO_DLL
        DEFINE FLAC__HAS_OGG=1 FLAC__NO_ASM HAVE_FSEEKO HAVE_INTTYPES_H HAVE_LROUND=1 HAVE_STDINT_H PACKAGE_VERSION="${version}")
target_include_directories(FLAC PRIVATE ${source}/src/libFLAC/include)

source_package(mpg123 "libmpg123 (LGPL)" COPYING)
block()
    file(STRINGS ${source}/configure.ac API_VERSION REGEX "^API_VERSION=")
    string(REPLACE "API_VERSION=" "" API_VERSION ${API_VERSION})
    set(INCLUDE_STDLIB_H "#include <stdlib.h>")
    set(INCLUDE_SYS_TYPE_H "#include <sys/types.h>")
    set(BUILD_NO_LARGENAME 1)
    configure_file(${source}/src/libmpg123/mpg123.h.in ${generated}/mpg123.h)
    configure_file(${source}/src/libmpg123/fmt123.h ${generated}/fmt123.h COPYONLY)
    file(CONFIGURE OUTPUT ${generated}/mpg123/config.h CONTENT "")
    set(files dct64 equalizer feature format frame icy icy2utf8 id3 index layer1 layer2 layer3 libmpg123 ntom optimize parse
              readers stringbuf synth synth_8bit synth_real synth_s32 tabinit)
    list(TRANSFORM files REPLACE ".+" "src/libmpg123/\\0.c")
    set(headers DIRENT INTTYPES LIMITS STDINT STDIO STDLIB STRING STRINGS SYS_STAT SYS_TYPES UNISTD)
    list(TRANSFORM headers REPLACE ".+" "HAVE_\\0_H")
    library(mpg123 FILES ${files} src/compat/compat.c src/compat/compat_str.c
            DEFINE ${headers} ACCURATE_ROUNDING FRAME_INDEX GAPLESS HAVE_ATOLL HAVE_STRERROR IEEE_FLOAT INDEX_SIZE=1000
                   OPT_GENERIC REAL_IS_FLOAT SIZEOF_LONG=4 SIZEOF_OFF_T=4 lfs_alias_t=long)
    target_include_directories(mpg123 PRIVATE ${generated}/mpg123 ${source}/src ${source}/src/compat ${source}/src/libmpg123)
endblock()

# libsndfile reads MP3 only if it can also write it.
source_package(lame "LAME (LGPL), copyright 1999-2017 the LAME Project" COPYING)
configure_file(${source}/include/lame.h ${generated}/lame/lame.h COPYONLY)
library(mp3lame FILES libmp3lame/*.c DEFINE HAVE_STDINT_H HAVE_LIMITS_H STDC_HEADERS ieee754_float32_t=float)
target_include_directories(mp3lame PRIVATE ${source}/include)

source_package(libsndfile "libsndfile (LGPL), copyright 1999-2022 Erik de Castro Lopo and others"
               COPYING src/ALAC/LICENSE src/GSM610/COPYRIGHT)
block()
    foreach(fact COMPILER_IS_GCC CPU_IS_LITTLE_ENDIAN OS_IS_WIN32 USE_WINDOWS_API HAVE_EXTERNAL_XIPH_LIBS HAVE_MPEG HAVE_GMTIME
                 HAVE_INTTYPES_H HAVE_IO_H HAVE_LRINT HAVE_LRINTF HAVE_SSIZE_T HAVE_STDBOOL_H HAVE_STDINT_H HAVE_SYS_TYPES_H HAVE_UNISTD_H)
        set(${fact} 1)
    endforeach()
    set(PACKAGE_NAME libsndfile)
    set(CPACK_PACKAGE_VERSION_FULL ${version})
    configure_file(${source}/src/config.h.cmake ${generated}/sndfile/config.h)
    library(sndfile FILES src/*.c src/ALAC/*.c src/G72x/*.c src/GSM610/*.c EXCEPT "(test_[a-z0-9_]+|g72x_test|new)\\.c"
            HEADERS include/sndfile.h INCLUDE ${generated}/sndfile include src USES FLAC vorbis opus mpg123 mp3lame ogg
            DEFINE SIZEOF_INT64_T=8 SIZEOF_LONG=4 SIZEOF_LONG_LONG=8 SIZEOF_OFF_T=4 SIZEOF_WCHAR_T=2)
endblock()
