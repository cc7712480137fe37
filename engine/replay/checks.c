/* The names of the levels and of the checks. */
#include "replay/checks.h"

#include "base/words.h"

#define ROW(constant, name, warns) {name, warns},
static const rs_check checks[] = {RS_CHECK_TABLE(ROW)};

const char *rs_level_name(rs_level level)
{
    static const char *const names[] = {[RS_LEVEL_RERUN] = "rerun",
                                        [RS_LEVEL_AUDIT] = "audit",
                                        [RS_LEVEL_BEST] = "auto",
                                        [RS_LEVEL_ENGINE] = "engine",
                                        [RS_LEVEL_FORMULA] = "formula"};
    return names[level];
}

const rs_check *rs_check_at(size_t index)
{
    return index < RS_COUNT(checks) ? &checks[index] : NULL;
}

bool rs_check_allowed(const rs_verify_options *options, rs_check_id check)
{
    for (size_t i = 0; i < options->allowed.count; i++) {
        if (rs_same_word(options->allowed.items[i], checks[check].name)) { return true; }
    }
    return false;
}

rs_status rs_verify_options_check(const rs_verify_options *options, rs_error *err)
{
    const char *names[RS_COUNT(checks) + 1] = {0};
    for (size_t i = 0; i < RS_COUNT(checks); i++) { names[i] = checks[i].name; }
    for (size_t i = 0; i < options->allowed.count; i++) {
        const char *name = options->allowed.items[i];
        if (rs_find_word(name, names) >= 0) { continue; }
        const rs_guess guess = rs_guess_among(name, names);
        rs_buffer list = {0};
        for (size_t k = 0; names[k]; k++) { rs_buffer_format(&list, "%s%s", k ? ", " : "; the checks are ", names[k]); }
        rs_fail(err, RS_BAD_INPUT, "there is no check \"%.60s\"%s", name, guess.best ? guess.hint : list.data);
        rs_buffer_free(&list);
        return RS_BAD_INPUT;
    }
    return RS_OK;
}
