#include "app/library.h"

#include <stdlib.h>
#include <string.h>

#include "platform/path.h"
#include "scenes/scene.h"
#include "theme/stock.h"

static const char extension[] = ".json";

/* Its rule set's place in the table, and after that whether it is any but the best demo. */
static size_t rank_of(const rs_session *session)
{
    const char *rules = rs_scenario_rules(session->scenario);
    const char *file = rs_path_base(session->path);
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
    rs_buffer assets = {0}, path = {0};
    rs_arena arena = {0};
    rs_status status = rs_find_assets(&assets, err);
    const char *const *names = status == RS_OK ? rs_stock_names(assets.data, "battles", extension, &arena) : NULL;
    for (; names && *names; names++) {
        rs_stock_path(assets.data, rs_arena_format(&arena, "battles/%s%s", *names, extension), &path);
        add_battle(library, path.data);
    }
    if (library->count) {
        qsort(library->sessions, library->count, sizeof(rs_session *), compare_sessions);
    } else if (status == RS_OK) {
        status = rs_fail(err, RS_SYSTEM, "%s/battles: there are no battles here to show", assets.data);
    }
    rs_arena_free(&arena);
    rs_buffer_free(&assets);
    rs_buffer_free(&path);
    return status;
}

void rs_library_free(rs_library *library)
{
    for (size_t i = 0; i < library->count; i++) { rs_session_free(library->sessions[i]); }
    free(library->sessions);
    *library = (rs_library){0};
}
