/* The parts of `ringside diff`. Each pair of things holds A's and then B's. */
#ifndef RS_TOOLS_DIFF_H
#define RS_TOOLS_DIFF_H

#include "battle_reader.h"
#include "commands/window/viewing.h"

/* Two battles that have been compared. */
typedef struct {
    const char *paths[2]; /* NULL where a folder has no such file */
    size_t battle;        /* their number in their files */
    bool present[2];
    bool several; /* their files hold other battles too */
    rs_diff diff;
    const rs_value *events[2]; /* at which they part, without the ignored fields; NULL where there is none */
    size_t lines[2];
    const char *skill; /* the action under way there, or NULL */
    size_t lengths[2]; /* in events */
    bool ended[2];
    int64_t winners[2];
} rs_pair;

static inline bool rs_pair_is_same(const rs_pair *pair)
{
    return pair->present[0] && pair->present[1] && !pair->diff.parted && !pair->diff.setup_count;
}

/* What all the pairs came to. */
typedef struct {
    size_t same, different, unpaired[2], unreadable;
    size_t finished, wins[2][RS_SIDES], upsets; /* of the pairs that both end */
    rs_groups partings, left_out;
    int64_t *turns; /* in which they part */
    size_t turn_count, turn_capacity;
} rs_diff_tally;

/* One run of the command. Start it with the members that come before `tally`. */
typedef struct {
    const rs_arguments *arguments;
    bool json;
    bool shows; /* one pair is to be drawn: the first that differs, or else the first */

    rs_diff_tally tally;
    rs_session *sessions[2]; /* of that pair; NULL if it is too large, which `too_large` then says */
    bool too_large, shown_differs;
    size_t shown_battle;
    rs_buffer lone; /* the line for a pair that is the only one, and is not printed in case it can be told in full */
} rs_diff_job;

/* Compares the operands, which are two files or two folders, printing a line for each pair that calls for one. */
rs_status rs_diff_operands(rs_diff_job *job, rs_error *err);

/* Append a pair as a line of JSON, and in two lines for people. */
void rs_pair_put_json(rs_buffer *out, const rs_pair *pair);
void rs_pair_put_brief(rs_buffer *out, const rs_pair *pair, const rs_arguments *arguments);

/* Appends all that there is to say of the two battles on show. */
void rs_diff_put_shown(rs_buffer *out, const rs_hud *hud, rs_names ignored);

void rs_diff_tally_add(rs_diff_tally *tally, const rs_pair *pair);

/* Appends how many differ, how the win rate moved, and where most of them part. */
void rs_diff_tally_put(rs_buffer *out, rs_diff_tally *tally);

void rs_diff_tally_free(rs_diff_tally *tally);

#endif
