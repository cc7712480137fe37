# The libraries that read and write data.

source_package(cjson cJSON LICENSE)
library(cjson PKG_CONFIG libcjson FILES cJSON.c HEADERS cJSON.h INTO cjson DEFINE ENABLE_LOCALES PUBLIC_DEFINE CJSON_HIDE_SYMBOLS)

source_package(libcsv "libcsv (LGPL), copyright 2008 Robert Gamble" COPYING.LESSER)
library(csv FILES libcsv.c HEADERS csv.h)

source_package(zlib zlib LICENSE)
library(z PKG_CONFIG zlib FILES *.c HEADERS zlib.h zconf.h INCLUDE . DEFINE HAVE_UNISTD_H)

source_package(expat Expat COPYING)
file(CONFIGURE OUTPUT ${generated}/expat_config.h CONTENT [[
#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_GE 1
#define XML_NS 1
#ifndef _WIN32
#define XML_DEV_URANDOM 1
#endif
]])
library(expat FILES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c HEADERS expat/lib/expat*.h PUBLIC_DEFINE XML_STATIC)

source_package(libsodium libsodium LICENSE)
block()
    set(VERSION ${version})
    set(SODIUM_LIBRARY_VERSION_MAJOR 10)
    set(SODIUM_LIBRARY_VERSION_MINOR 3)
    set(source ${source}/src/libsodium)
    configure_file(${source}/include/sodium/version.h.in ${generated}/sodium/version.h)
    library(sodium PKG_CONFIG libsodium FILES */*.c */*/*.c */*/*/*.c */*/*/*/*.c
            HEADERS include/sodium/*.h ${generated}/sodium/version.h INTO sodium INCLUDE include/sodium ${generated}/sodium
            DEFINE CONFIGURED=1 NATIVE_LITTLE_ENDIAN PUBLIC_DEFINE SODIUM_STATIC)
    install(FILES ${source}/include/sodium.h DESTINATION include)
endblock()
