#include "app/library.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "scenes/scene.h"
#include "theme/stock.h"

static const char extension[] = ".json";

static bool is_battle(const char *name)
{
    const char *dot = strrchr(name, '.');
    return *name != '.' && dot && strcmp(dot, extension) == 0;
}

/* Its rule set's place in the table, and after that whether it is any but the best demo. */
static size_t rank_of(const rs_session *session)
{
    const char *rules = rs_scenario_rules(session->scenario);
    const char *file = strrchr(session->path, '/') + 1;
    const bool best = strncmp(file, rules, strlen(rules)) == 0 && strcmp(file + strlen(rules), extension) == 0;
    size_t place = 0;
    while (strcmp(rs_rules_name(place), rules) != 0) { place++; }
    return 2 * place + !best;
}

static int compare_sessions(const void *left, const void *right)
{
    const rs_session *a = *(rs_session *const *)left;
    const rs_session *b = *(rs_session *const *)right;
    return rank_of(a) == rank_of(b) ? strcmp(a->path, b->path) : rank_of(a) < rank_of(b) ? -1 : 1;
}

static void add_battle(rs_library *library, const char *path)
{
    const rs_session_options options = {.pace = rs_scene_pace, .no_forecast = true};
    rs_scenario *scenario = NULL;
    rs_session *session = NULL;
    if (rs_scenario_load(path, &scenario, &library->warning) != RS_OK ||
        rs_session_play(scenario, path, &options, &session, &library->warning) != RS_OK) {
        return;
    }
    library->sessions = rs_grow(library->sessions, &library->capacity, library->count + 1, sizeof(rs_session *));
    library->sessions[library->count++] = session;
}

rs_status rs_library_load(rs_library *library, rs_error *err)
{
    rs_buffer path = {0};
    DIR *folder = NULL;
    rs_status status = rs_find_assets(&path, err);
    if (status != RS_OK) { goto done; }
    rs_buffer_put(&path, "/battles");
    const size_t length = path.length;
    folder = opendir(path.data);
    for (const struct dirent *entry = folder ? readdir(folder) : NULL; entry; entry = readdir(folder)) {
        if (!is_battle(entry->d_name)) { continue; }
        rs_buffer_format(&path, "/%s", entry->d_name);
        add_battle(library, path.data);
        rs_buffer_truncate(&path, length);
    }
    if (library->count) {
        qsort(library->sessions, library->count, sizeof(rs_session *), compare_sessions);
    } else {
        status = rs_fail(err, RS_SYSTEM, "%s: there are no battles here to show", path.data);
    }
done:
    if (folder) { closedir(folder); }
    rs_buffer_free(&path);
    return status;
}

void rs_library_free(rs_library *library)
{
    for (size_t i = 0; i < library->count; i++) { rs_session_free(library->sessions[i]); }
    free(library->sessions);
    *library = (rs_library){0};
}
