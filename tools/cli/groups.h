/* Many findings, told in a few lines: those with one heading together, the commonest first. */
#ifndef RS_TOOLS_GROUPS_H
#define RS_TOOLS_GROUPS_H

#include "ringside/memory.h"

/* Zero is empty. */
typedef struct {
    struct rs_group_member *members;
    size_t count, capacity;
    rs_arena arena;
} rs_groups;

/* Adds a place, such as "a.jsonl:86", under a heading. Both are copied, and may be a user's text. */
void rs_groups_add(rs_groups *groups, const char *heading, const char *place);

/* Appends two lines for each group: its size and heading, and up to `most` of its places in the order they came. */
void rs_groups_put(rs_buffer *out, rs_groups *groups, size_t most);

void rs_groups_free(rs_groups *groups);

#endif
