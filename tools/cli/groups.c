#include "groups.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_GROUPS = 40 };

typedef struct rs_group_member {
    const char *heading, *place;
    size_t order, group_size;
} member;

void rs_groups_add(rs_groups *groups, const char *heading, const char *place)
{
    groups->members = rs_grow(groups->members, &groups->capacity, groups->count + 1, sizeof(member));
    groups->members[groups->count] =
        (member){rs_arena_copy(&groups->arena, heading), rs_arena_copy(&groups->arena, place), groups->count};
    groups->count++;
}

static int by_group(const void *left, const void *right)
{
    const member *a = left;
    const member *b = right;
    if (a->group_size != b->group_size) { return a->group_size > b->group_size ? -1 : 1; }
    const int by_heading = strcmp(a->heading, b->heading);
    return by_heading ? by_heading : (a->order > b->order) - (a->order < b->order);
}

/* The first sort brings each group together so that it can be counted, and the second puts the largest first. */
static void sort(member *members, size_t count)
{
    qsort(members, count, sizeof *members, by_group);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && strcmp(members[end].heading, members[first].heading) == 0) { end++; }
        for (size_t i = first; i < end; i++) { members[i].group_size = end - first; }
    }
    qsort(members, count, sizeof *members, by_group);
}

void rs_groups_put(rs_buffer *out, rs_groups *groups, size_t most)
{
    if (groups->count == 0) { return; }
    sort(groups->members, groups->count);
    size_t at = 0;
    for (size_t shown = 0; at < groups->count && shown < MOST_GROUPS; shown++) {
        const member *group = &groups->members[at];
        rs_buffer_format(out, "%6zu  ", group->group_size);
        rs_buffer_printable(out, group->heading);
        for (size_t i = 0; i < group->group_size && i < most; i++) {
            rs_buffer_put(out, i ? ", " : "\n          ");
            rs_buffer_printable(out, group[i].place);
        }
        if (group->group_size > most) { rs_buffer_format(out, " and %zu more", group->group_size - most); }
        rs_buffer_put(out, "\n");
        at += group->group_size;
    }
    if (at < groups->count) { rs_buffer_format(out, "%6zu  of other kinds\n", groups->count - at); }
}

void rs_groups_free(rs_groups *groups)
{
    free(groups->members);
    rs_arena_free(&groups->arena);
}
