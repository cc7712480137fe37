# The libraries that order, shape and draw text.

source_package(utf8proc utf8proc LICENSE.md)
library(utf8proc PKG_CONFIG libutf8proc FILES utf8proc.c HEADERS utf8proc.h PUBLIC_DEFINE UTF8PROC_STATIC)

source_package(fribidi "GNU FriBidi (LGPL), copyright 1999-2019 Dov Grobgeld, Behdad Esfahbod and others" COPYING)
block()
    string(REPLACE "." ";" parts ${version})
    list(POP_FRONT parts FRIBIDI_MAJOR_VERSION FRIBIDI_MINOR_VERSION FRIBIDI_MICRO_VERSION)
    set(FRIBIDI_VERSION ${version})
    set(FRIBIDI_INTERFACE_VERSION 4)
    set(SIZEOF_INT 4)
    configure_file(${source}/lib/fribidi-config.h.in ${generated}/fribidi-config.h)
    library(fribidi FILES lib/*.c HEADERS lib/fribidi*.h ${generated}/fribidi-config.h INTO fribidi INCLUDE lib
            DEFINE HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS PUBLIC_DEFINE FRIBIDI_LIB_STATIC)
endblock()

# Colour emoji are PNGs inside a font.
source_package(libpng1.6 libpng LICENSE)
configure_file(${source}/scripts/pnglibconf.h.prebuilt ${generated}/pnglibconf.h COPYONLY)
library(png PKG_CONFIG libpng FILES png*.c EXCEPT pngtest.c HEADERS png.h pngconf.h ${generated}/pnglibconf.h INCLUDE . USES z)

source_package(freetype FreeType docs/FTL.TXT)
file(CONFIGURE OUTPUT ${generated}/freetype_modules.h CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
library(freetype PKG_CONFIG freetype2
        FILES src/base/ftbase.c src/base/ftbbox.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c src/base/ftinit.c
              src/base/ftmm.c src/base/ftstroke.c src/base/ftsynth.c src/base/ftsystem.c src/cff/cff.c src/gzip/ftgzip.c
              src/psaux/psaux.c src/psnames/psnames.c src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c
        HEADERS include/ft2build.h INTO freetype2 INCLUDE include USES png z
        DEFINE FT2_BUILD_LIBRARY FT_CONFIG_MODULES_H=<freetype_modules.h> FT_CONFIG_OPTION_SYSTEM_ZLIB FT_CONFIG_OPTION_USE_PNG)
install(DIRECTORY ${source}/include/freetype DESTINATION include/freetype2)

source_package(harfbuzz HarfBuzz COPYING)
set(CMAKE_CXX_STANDARD 11)
library(harfbuzz FILES src/harfbuzz.cc HEADERS src/hb*.h INTO harfbuzz INCLUDE src USES freetype
        DEFINE HAVE_FREETYPE HB_NO_AAT HB_NO_BUFFER_SERIALIZE HB_NO_BUFFER_VERIFY HB_NO_DRAW HB_NO_MATH
               $<$<BOOL:${EMSCRIPTEN}>:HB_NO_MT>)
target_compile_options(harfbuzz PUBLIC "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti;-fno-threadsafe-statics;-Os>")
# The page is given its fonts ready cut.
if(NOT EMSCRIPTEN)
    library(harfbuzz-subset FILES src/hb-subset*.cc src/graph/gsubgpos-context.cc INTO harfbuzz USES harfbuzz
            DEFINE HB_NO_AAT HB_NO_DRAW HB_NO_MATH)
endif()
