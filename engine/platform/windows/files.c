/* Every file is opened to be shared in every way, so that others may rename, replace and extend it, as on POSIX. */
#include "platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

#include "platform/native.h"
#include "platform/path.h"
#include "platform/windows/win32.h"

enum { LONGEST_PATH = 32768, LARGEST_WRITE = 1 << 30 };

static HANDLE open_handle(const char *path, DWORD access, DWORD creation, DWORD flags)
{
    wchar_t *wide = rs_widen(path);
    HANDLE handle =
        CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, creation, flags, NULL);
    rs_succeeded(handle != INVALID_HANDLE_VALUE);
    free(wide);
    return handle;
}

/* A handle that only asks about a file or a folder. */
static HANDLE look_up(const char *path, DWORD flags)
{
    return open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags);
}

static uint64_t join(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

/* Not every reparse point is a link: a file that is kept in the cloud is one too. */
static bool is_link(HANDLE handle, DWORD attributes)
{
    FILE_ATTRIBUTE_TAG_INFO tag;
    return (attributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           (!GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &tag, sizeof tag) ||
            IsReparseTagNameSurrogate(tag.ReparseTag));
}

static rs_file_info info_of(HANDLE handle, bool may_be_link)
{
    const DWORD type = GetFileType(handle);
    if (type == FILE_TYPE_PIPE) { return (rs_file_info){.kind = RS_PATH_PIPE}; }
    if (type == FILE_TYPE_CHAR) { return (rs_file_info){.kind = RS_PATH_DEVICE}; }
    BY_HANDLE_FILE_INFORMATION facts;
    if (!rs_succeeded(GetFileInformationByHandle(handle, &facts))) { return (rs_file_info){0}; }
    const bool folder = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    const bool link = may_be_link && is_link(handle, facts.dwFileAttributes);
    return (rs_file_info){.kind = link     ? RS_PATH_LINK
                                  : folder ? RS_PATH_FOLDER
                                           : RS_PATH_FILE,
                          .size = join(facts.nFileSizeHigh, facts.nFileSizeLow),
                          .changed = join(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime),
                          .volume = facts.dwVolumeSerialNumber,
                          .serial = join(facts.nFileIndexHigh, facts.nFileIndexLow)};
}

static rs_file_info describe(const char *path, bool may_be_link)
{
    static const char pipes[] = "\\\\.\\pipe\\"; /* to look at one would be to connect to it */
    if (_strnicmp(path, pipes, strlen(pipes)) == 0) { return (rs_file_info){.kind = RS_PATH_PIPE}; }
    HANDLE handle = look_up(path, may_be_link ? FILE_FLAG_OPEN_REPARSE_POINT : 0);
    if (handle == INVALID_HANDLE_VALUE) { return (rs_file_info){0}; }
    const rs_file_info info = info_of(handle, may_be_link);
    CloseHandle(handle);
    return info;
}

rs_file_info rs_path_info(const char *path)
{
    return describe(path, false);
}

rs_file_info rs_link_info(const char *path)
{
    return describe(path, true);
}

rs_file_info rs_descriptor_info(int descriptor)
{
    return info_of(rs_handle_of(descriptor), false);
}

bool rs_is_terminal(int descriptor)
{
    DWORD mode = 0;
    return GetConsoleMode(rs_handle_of(descriptor), &mode);
}

/* Turns \\?\C:\folder into C:/folder, and \\?\UNC\server into //server. */
static void make_plain(char *path)
{
    for (char *at = path; (at = strchr(at, '\\')) != NULL;) { *at = '/'; }
    const bool remote = strncmp(path, "//?/UNC/", 8) == 0;
    const char *rest = remote ? path + 8 : strncmp(path, "//?/", 4) == 0 ? path + 4 : path;
    memmove(remote ? path + 2 : path, rest, strlen(rest) + 1);
}

char *rs_real_path(const char *path)
{
    HANDLE handle = look_up(path, 0);
    if (handle == INVALID_HANDLE_VALUE) { return NULL; }
    wchar_t *wide = rs_alloc(LONGEST_PATH, sizeof *wide);
    char *real = rs_succeeded(GetFinalPathNameByHandleW(handle, wide, LONGEST_PATH, 0) > 0) ? rs_narrow(wide) : NULL;
    if (real) { make_plain(real); }
    free(wide);
    CloseHandle(handle);
    return real;
}

bool rs_native_list(const char *path, void (*found)(void *user, const char *name), void *user)
{
    rs_buffer pattern = {0};
    rs_path_join(&pattern, path, "*");
    wchar_t *wide = rs_widen(pattern.data);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    for (bool more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileW(search, &entry)) {
        char *name = rs_narrow(entry.cFileName);
        found(user, name);
        free(name);
    }
    const bool listed = rs_succeeded(GetLastError() == ERROR_NO_MORE_FILES || GetLastError() == ERROR_FILE_NOT_FOUND);
    if (search != INVALID_HANDLE_VALUE) { FindClose(search); }
    free(wide);
    rs_buffer_free(&pattern);
    return listed;
}

bool rs_native_make_folder(const char *path)
{
    wchar_t *wide = rs_widen(path);
    const bool made = rs_succeeded(CreateDirectoryW(wide, NULL));
    free(wide);
    return made;
}

static int open_file(const char *path, DWORD access, DWORD creation)
{
    HANDLE handle = open_handle(path, access, creation, FILE_ATTRIBUTE_NORMAL);
    if (handle == INVALID_HANDLE_VALUE) {
        if (errno == EACCES && rs_path_info(path).kind == RS_PATH_FOLDER) { errno = EISDIR; }
        return RS_NO_FILE;
    }
    const int descriptor = _open_osfhandle((intptr_t)handle, _O_BINARY | _O_NOINHERIT);
    if (descriptor == RS_NO_FILE) { CloseHandle(handle); }
    return descriptor;
}

int rs_open_to_read(const char *path)
{
    return open_file(path, GENERIC_READ, OPEN_EXISTING);
}

int rs_open_to_append(const char *path)
{
    const int descriptor = open_file(path, GENERIC_WRITE, OPEN_EXISTING);
    if (descriptor != RS_NO_FILE) { SetFilePointerEx(rs_handle_of(descriptor), (LARGE_INTEGER){0}, NULL, FILE_END); }
    return descriptor;
}

/* A new file has its permissions from its folder. */
int rs_open_new(const char *path, const char *like)
{
    wchar_t *wide = rs_widen(like ? like : "");
    const DWORD attributes = GetFileAttributesW(wide);
    free(wide);
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY)) {
        errno = EACCES;
        return RS_NO_FILE;
    }
    return open_file(path, GENERIC_WRITE | FILE_READ_ATTRIBUTES, CREATE_NEW);
}

void rs_close(int descriptor)
{
    if (descriptor <= RS_STDERR) { return; }
    rs_abandon_read(descriptor);
    _close(descriptor);
}

ptrdiff_t rs_write_some(int descriptor, const void *bytes, size_t length)
{
    DWORD count = 0;
    const DWORD offered = length < LARGEST_WRITE ? (DWORD)length : LARGEST_WRITE;
    if (!rs_succeeded(WriteFile(rs_handle_of(descriptor), bytes, offered, &count, NULL))) { return RS_IO_FAILED; }
    return (ptrdiff_t)count;
}

bool rs_truncate(int descriptor, uint64_t length)
{
    HANDLE handle = rs_handle_of(descriptor);
    return rs_succeeded(SetFilePointerEx(handle, (LARGE_INTEGER){.QuadPart = (LONGLONG)length}, NULL, FILE_BEGIN) &&
                        SetEndOfFile(handle));
}

bool rs_sync(int descriptor)
{
    return rs_succeeded(FlushFileBuffers(rs_handle_of(descriptor)));
}

/* A virus scanner may hold a file for a moment after it is closed. */
bool rs_replace(const char *from, const char *to)
{
    enum { ATTEMPTS = 10, PAUSE_MS = 50 };
    wchar_t *wide_from = rs_widen(from);
    wchar_t *wide_to = rs_widen(to);
    bool moved = false;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        moved = rs_succeeded(MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING));
        if (moved || (errno != EACCES && errno != EBUSY)) { break; }
        Sleep(PAUSE_MS);
    }
    free(wide_to);
    free(wide_from);
    return moved;
}

bool rs_remove(const char *path)
{
    wchar_t *wide = rs_widen(path);
    const bool removed = rs_succeeded(DeleteFileW(wide));
    free(wide);
    return removed;
}
