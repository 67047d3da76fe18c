# The .deb and the source archive that `./dev package` makes.

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "the tongs authors")
set(CPACK_PACKAGE_DESCRIPTION "A command and a static C library that list, convert and scan model files.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The command runs without these; a program that links with the archive needs them.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "zlib1g-dev, libdeflate-dev, liblzma-dev, libbz2-dev, liblz4-dev, libzstd-dev")

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME tongs-${PROJECT_VERSION})
# The patterns are matched against absolute paths.
string(REGEX REPLACE "[][+.*?()^$|]" "\\\\\\0" source_pattern ${PROJECT_SOURCE_DIR})
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(\\.git|build[^/]*|dist|\\.[a-z]+_cache)(/|$)" "/__pycache__(/|$)")

include(CPack)
