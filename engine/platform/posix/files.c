#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/native.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static rs_path_kind kind_of(mode_t mode)
{
    if (S_ISREG(mode)) { return RS_PATH_FILE; }
    if (S_ISDIR(mode)) { return RS_PATH_FOLDER; }
    if (S_ISLNK(mode)) { return RS_PATH_LINK; }
    return S_ISFIFO(mode) || S_ISSOCK(mode) ? RS_PATH_PIPE : RS_PATH_DEVICE;
}

static rs_file_info info_of(const struct stat *facts)
{
    return (rs_file_info){.kind = kind_of(facts->st_mode),
                          .size = S_ISREG(facts->st_mode) ? (uint64_t)facts->st_size : 0,
                          .changed = (uint64_t)facts->st_mtim.tv_sec * 1000000000 + (uint64_t)facts->st_mtim.tv_nsec,
                          .volume = (uint64_t)facts->st_dev,
                          .serial = (uint64_t)facts->st_ino};
}

rs_file_info rs_path_info(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 ? info_of(&facts) : (rs_file_info){0};
}

rs_file_info rs_link_info(const char *path)
{
    struct stat facts;
    return lstat(path, &facts) == 0 ? info_of(&facts) : (rs_file_info){0};
}

rs_file_info rs_descriptor_info(int descriptor)
{
    struct stat facts;
    return fstat(descriptor, &facts) == 0 ? info_of(&facts) : (rs_file_info){0};
}

bool rs_is_terminal(int descriptor)
{
    return isatty(descriptor);
}

char *rs_real_path(const char *path)
{
    return realpath(path, NULL);
}

bool rs_native_list(const char *path, void (*found)(void *user, const char *name), void *user)
{
    DIR *folder = opendir(path);
    if (!folder) { return false; }
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(folder);
        if (!entry) { break; }
        found(user, entry->d_name);
    }
    const int cause = errno;
    closedir(folder);
    errno = cause;
    return cause == 0;
}

bool rs_native_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

int rs_open_to_read(const char *path)
{
    return open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
}

int rs_open_to_append(const char *path)
{
    return open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
}

int rs_open_new(const char *path, const char *like)
{
    struct stat old;
    const bool has_model = like && stat(like, &old) == 0;
    if (has_model && access(like, W_OK) != 0) { return RS_NO_FILE; }
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor >= 0 && has_model) { fchmod(descriptor, old.st_mode & 0777); }
    return descriptor;
}

void rs_close(int descriptor)
{
    if (descriptor > RS_STDERR) { close(descriptor); }
}

/* It polls even to wait for ever, since a named pipe that has had no writer yet would read as ended. */
ptrdiff_t rs_read_some(int descriptor, void *bytes, size_t size, int milliseconds)
{
    for (;;) {
        const int ready = poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, milliseconds);
        const ssize_t count = ready > 0 ? read(descriptor, bytes, size) : -1;
        if (count >= 0) { return count; }
        if (ready != 0 && errno != EINTR && errno != EAGAIN) { return RS_IO_FAILED; }
        if (milliseconds != RS_FOREVER) { return RS_IO_NOT_YET; }
    }
}

ptrdiff_t rs_write_some(int descriptor, const void *bytes, size_t length)
{
    for (;;) {
        const ssize_t count = write(descriptor, bytes, length);
        if (count >= 0 || errno != EINTR) { return count; }
    }
}

bool rs_truncate(int descriptor, uint64_t length)
{
    return ftruncate(descriptor, (off_t)length) == 0 && lseek(descriptor, (off_t)length, SEEK_SET) >= 0;
}

bool rs_sync(int descriptor)
{
    return fsync(descriptor) == 0;
}

bool rs_replace(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool rs_remove(const char *path)
{
    return unlink(path) == 0;
}
