/* Plays other programs for the tests, since under Wine only a Windows program can be given pipes. As ffmpeg, it writes
 * how many bytes came down each of its two inputs. With the one argument "hang", it never ends. */
#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

static long long drain(int descriptor)
{
    char piece[4096];
    long long total = 0;
    _setmode(descriptor, _O_BINARY);
    for (int count = 0; (count = _read(descriptor, piece, sizeof piece)) > 0;) { total += count; }
    return total;
}

int wmain(int count, wchar_t **arguments)
{
    if (count == 2 && wcscmp(arguments[1], L"hang") == 0) { Sleep(INFINITE); }
    const long long side = drain(3);
    const long long frames = drain(0);
    FILE *out = _wfopen(arguments[count - 1] + wcslen(L"file:"), L"wb");
    return !out || fprintf(out, "%lld %lld", frames, side) < 0 || fclose(out) != 0;
}
#endif
