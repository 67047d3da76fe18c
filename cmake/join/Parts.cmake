# What the library is made of, as patterns of paths from src/. A * also matches the files of subfolders.

set(TONGS_CORE base report source container pickle tensor rebuild verify format document)
list(TRANSFORM TONGS_CORE APPEND /*.c)

# The files of export/ that define functions of tongs.h.
set(TONGS_WRITERS export/write_*.c)

# In one C file these come last, since they include headers with many names, such as windows.h.
set(TONGS_LATE "^(source/engine_|base/os_)")
