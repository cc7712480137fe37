# SDL, and what loads pictures and fonts for it. SDL's own headers hold a configuration for each of our ports.

source_package(libsdl2 SDL LICENSE.txt)
if(EMSCRIPTEN)
    set(drivers src/*/emscripten/*.c src/thread/generic/*.c src/timer/unix/*.c src/loadso/dlopen/*.c)
else()
    set(drivers src/*/windows/*.c src/thread/generic/SDL_syscond.c src/audio/directsound/*.c src/audio/wasapi/*.c
                src/audio/winmm/*.c src/joystick/hidapi/*.c src/joystick/virtual/*.c src/render/direct3d*/*.c
                src/render/opengl/*.c src/video/offscreen/*.c)
    set(system_libraries -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -lshell32 -luuid -lversion -lwinmm)
endif()
library(SDL2 PKG_CONFIG sdl2
        FILES src/*.c src/*/*.c src/audio/disk/*.c src/audio/dummy/*.c src/haptic/dummy/*.c src/sensor/dummy/*.c
              src/render/opengles2/*.c src/render/software/*.c src/video/dummy/*.c src/video/yuv2rgb/*.c ${drivers}
        EXCEPT "(test|main/[a-z]+)/[^/]+" HEADERS include/*.h INTO SDL2 INCLUDE include LINK ${system_libraries})

source_package(libsdl2-ttf SDL_ttf LICENSE.txt)
library(SDL2_ttf FILES SDL_ttf.c HEADERS SDL_ttf.h INTO SDL2 DEFINE TTF_USE_HARFBUZZ=1 USES SDL2 harfbuzz freetype)

source_package(libwebp libwebp COPYING)
library(webpdecoder PKG_CONFIG libwebpdecoder FILES src/dec/*.c src/dsp/*.c src/utils/*.c
        EXCEPT "(cost|enc|lossless_enc|ssim)[a-z0-9_]*\\.c|[a-z0-9_]*_(mips|msa|neon)[a-z0-9_]*\\.c"
        HEADERS src/webp/decode.h src/webp/types.h INTO webp INCLUDE . src)

source_package(libsdl2-image "SDL_image, with NanoSVG (copyright 2013-14 Mikko Mononen, under the same terms), and stb_image and miniz (public domain)"
               LICENSE.txt)
library(SDL2_image FILES IMG*.c HEADERS SDL_image.h INTO SDL2 USES SDL2 webpdecoder
        DEFINE LOAD_BMP LOAD_GIF LOAD_JPG LOAD_PNG LOAD_SVG LOAD_WEBP USE_STBIMAGE SDL_IMAGE_SAVE_JPG=0)
