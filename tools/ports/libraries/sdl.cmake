# SDL, and what loads pictures and fonts for it. SDL's own headers hold a configuration for each of our ports.

source_package(libsdl2 SDL LICENSE.txt)
if(EMSCRIPTEN)
    set(drivers src/*/emscripten/*.c src/thread/generic/*.c src/timer/unix/*.c src/loadso/dlopen/*.c)
else()
    set(drivers src/*/windows/*.c src/thread/generic/SDL_syscond.c src/audio/directsound/*.c src/audio/wasapi/*.c
                src/audio/winmm/*.c src/joystick/dummy/*.c src/render/direct3d*/*.c
                src/render/opengl/*.c)
    set(system_libraries -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -lshell32 -luuid -lversion -lwinmm)
    set(libc HAVE_LIBC)
endif()
library(SDL2 PKG_CONFIG sdl2
        FILES src/*.c src/*/*.c src/audio/disk/*.c src/audio/dummy/*.c src/haptic/dummy/*.c src/sensor/dummy/*.c
              src/render/opengles2/*.c src/render/software/*.c src/video/dummy/*.c src/video/yuv2rgb/*.c ${drivers}
        EXCEPT "(test|main/[a-z]+)/[^/]+" HEADERS include/*.h INTO SDL2 INCLUDE include LINK ${system_libraries}
        PUBLIC_DEFINE ${libc})
if(WIN32)
    # SDL's configuration expects Microsoft's headers. What MinGW lacks is for devices that we do not use.
    set(unused HAVE_D3D12_H HAVE_WINDOWS_GAMING_INPUT_H SDL_HAPTIC_DINPUT SDL_HAPTIC_XINPUT SDL_JOYSTICK_DINPUT
               SDL_JOYSTICK_HIDAPI SDL_JOYSTICK_RAWINPUT SDL_JOYSTICK_VIRTUAL SDL_JOYSTICK_WGI SDL_JOYSTICK_XINPUT
               SDL_SENSOR_WINDOWS SDL_VIDEO_OPENGL_EGL SDL_VIDEO_OPENGL_ES2 SDL_VIDEO_RENDER_D3D12 SDL_VIDEO_RENDER_OGL_ES2
               SDL_VIDEO_VULKAN)
    list(TRANSFORM unused REPLACE ".+" "#undef \\0\n")
    string(CONCAT unused ${unused})
    file(CONFIGURE OUTPUT ${generated}/sdl_unused.h CONTENT "#include <SDL_config.h>\n${unused}")
    target_compile_options(SDL2 PRIVATE -include sdl_unused.h)
    target_compile_definitions(SDL2 PRIVATE SDL_HAPTIC_DUMMY SDL_HIDAPI_DISABLED SDL_JOYSTICK_DUMMY SDL_SENSOR_DUMMY)
endif()

source_package(libsdl2-ttf SDL_ttf LICENSE.txt)
library(SDL2_ttf FILES SDL_ttf.c HEADERS SDL_ttf.h INTO SDL2 DEFINE TTF_USE_HARFBUZZ=1 USES SDL2 harfbuzz freetype)

source_package(libwebp libwebp COPYING)
library(webpdecoder PKG_CONFIG libwebpdecoder FILES src/dec/*.c src/dsp/*.c src/utils/*.c
        EXCEPT "(cost|enc|lossless_enc|ssim)[a-z0-9_]*\\.c|[a-z0-9_]*_(mips|msa|neon)[a-z0-9_]*\\.c"
        HEADERS src/webp/decode.h src/webp/types.h INTO webp INCLUDE . src)

source_package(libsdl2-image "SDL_image, with NanoSVG (copyright 2013-14 Mikko Mononen, under the same terms), and stb_image, miniz and TinyJPEG (public domain)"
               LICENSE.txt)
library(SDL2_image FILES IMG*.c HEADERS SDL_image.h INTO SDL2 USES SDL2 webpdecoder
        DEFINE LOAD_BMP LOAD_GIF LOAD_JPG LOAD_PNG LOAD_SVG LOAD_WEBP USE_STBIMAGE)
