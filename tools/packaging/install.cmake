# What `cmake --install` and the .deb hold. Nothing installed names its prefix, so the tree can be moved whole.
include(CMakePackageConfigHelpers)
set(here ${CMAKE_CURRENT_LIST_DIR})

# The program.
install(TARGETS ringside)
install(DIRECTORY assets/ DESTINATION ${CMAKE_INSTALL_DATADIR}/ringside)
install(FILES ${here}/ringside.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ringside)
install(FILES ${here}/completion.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions RENAME _ringside)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
if(RINGSIDE_CLIENT)
    set(player ${PROJECT_SOURCE_DIR}/build/player.html)
    install(FILES ${player} DESTINATION ${CMAKE_INSTALL_DATADIR}/ringside OPTIONAL)
    install(CODE "if(NOT EXISTS \"${player}\")
                      message(WARNING \"This copy will not write pages: run tools/build-web first, for the player\")
                  endif()")
    install(FILES ${here}/ringside.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES assets/ringside.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

# The engine, for pkg-config and for find_package.
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ringside)
install(TARGETS ringside_engine EXPORT ringside-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY engine/include/ TYPE INCLUDE)
install(EXPORT ringside-targets NAMESPACE ringside:: DESTINATION ${package_dir})
write_basic_package_version_file(ringside-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${here}/ringside-config.cmake engine/dependencies.cmake ${PROJECT_BINARY_DIR}/ringside-config-version.cmake
        DESTINATION ${package_dir})
file(RELATIVE_PATH include_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${here}/ringside.pc.in ringside.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/ringside.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The .deb.
if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_CONTACT "The Ringside authors <ringside@example.org>")
    set(CPACK_PACKAGE_DESCRIPTION "Ringside animates turn-based battles from a game's logs or its engine's event
stream, names the first wrong event in a replay, and simulates battles on
every core. The engine is included as a C library.")
    set(CPACK_PRE_BUILD_SCRIPTS ${here}/debian.cmake)
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION devel)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libcjson-dev, libcsv-dev, libsodium-dev, libutf8proc-dev, zlib1g-dev")
    if(RINGSIDE_CLIENT)
        set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-inter)
        set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji, zenity | kdialog")
    endif()
    include(CPack)
endif()
