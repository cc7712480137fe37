# What Debian's policy asks of the files before CPack packs them: a changelog, and it and the man page compressed.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/ringside/changelog
     "ringside (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * Built from the source, whose git history lists the changes.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
execute_process(COMMAND gzip -9n ${share}/doc/ringside/changelog ${share}/man/man1/ringside.1
                COMMAND_ERROR_IS_FATAL ANY)
