/* A verdict for scripts. */
#include "commands/verify.h"

static rs_value or_null(const char *key, const rs_value *value)
{
    return value ? rs_keyed(key, value) : rs_null(key);
}

static rs_value line_or_null(size_t line)
{
    return line ? rs_int("line", (int64_t)line) : rs_null("line");
}

static rs_value count_if_any(const char *key, size_t count)
{
    return rs_when(count > 0, rs_int(key, (int64_t)count));
}

static rs_value problem_list(rs_arena *arena, const char *key, const rs_problems *problems, bool faults)
{
    rs_value *items = rs_arena_alloc(arena, problems->count, sizeof *items);
    for (size_t i = 0; i < problems->count; i++) {
        const rs_problem *p = &problems->items[i];
        const rs_value item =
            RS_OBJECT(NULL, line_or_null(p->line), rs_when(faults, rs_int("turn", p->turn)),
                      rs_when(faults, rs_text("field", p->field)),
                      rs_when(p->check != NULL, rs_text("check", p->check)), rs_text("message", p->message));
        items[i] = *rs_copy(arena, &item);
    }
    return rs_list(key, items, problems->count);
}

void rs_result_put_json(rs_buffer *out, const rs_result *result, const rs_verify_options *options)
{
    const rs_verdict *verdict = &result->verdict;
    const bool ok = verdict->status == RS_OK;
    const bool wrong = verdict->status == RS_MISMATCH;
    const bool audited = verdict->level == RS_LEVEL_AUDIT || verdict->level == RS_LEVEL_FORMULA;
    const char *check = wrong ? verdict->faults.items[0].check : NULL;
    rs_arena arena = {0};
    const rs_value branch =
        RS_OBJECT("branch", rs_int("line", (int64_t)verdict->branch_line), rs_int("turn", verdict->branch_turn),
                  rs_int("count", (int64_t)verdict->branches));
    const rs_value line = RS_OBJECT(
        NULL, rs_text("file", result->path), count_if_any("battle", result->battle), rs_bool("ok", ok),
        rs_text("level", rs_level_name(verdict->level)),
        rs_when(verdict->old_rules != NULL, rs_int("rules_version", verdict->rules_version)),
        rs_when(result->battle > 0, rs_int("events", (int64_t)verdict->event)), rs_when(verdict->branches > 0, branch),
        count_if_any("worked_out", verdict->worked_out), count_if_any("passed_over", verdict->passed_over),
        count_if_any("unlisted_hits", verdict->unlisted_hits), rs_when(!ok, line_or_null(verdict->line)),
        rs_when(wrong, rs_int("turn", verdict->turn)), rs_when(wrong, rs_text("field", verdict->field)),
        rs_when(check != NULL, rs_text("check", check)), rs_when(wrong, or_null("recorded", verdict->recorded)),
        rs_when(wrong, or_null("expected", verdict->expected)), rs_when(!ok, rs_text("message", verdict->message)),
        rs_keyed("recorded_event", verdict->recorded_event), rs_keyed("expected_event", verdict->expected_event),
        rs_when(options->all, problem_list(&arena, "faults", &verdict->faults, true)),
        count_if_any("faults_left_out", verdict->faults.left_out), count_if_any("parted_line", verdict->parted_line),
        rs_when(audited || options->strict || options->allowed.count,
                problem_list(&arena, "warnings", &verdict->warnings, false)),
        count_if_any("warnings_left_out", verdict->warnings.left_out));
    rs_write_json(out, &line);
    rs_buffer_put(out, "\n");
    rs_arena_free(&arena);
}
