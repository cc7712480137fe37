/* Counting. A table has a row for each distinct key, never for each battle, so its size does not follow the run's. */
#include "analysis/tally.h"

#include <stdlib.h>
#include <string.h>

#include "core/whole.h"

const char *const rs_deed_keys[RS_DEEDS] = {"dealt", "taken", "healed", "downs", "uses"};

typedef int (*order_fn)(const void *a, const void *b);

/* Whether a row has the key of `wanted`. Sets *at to its index, or to where it would go. */
static inline bool find_row(const rs_table *table, const void *wanted, size_t size, order_fn order, size_t *at)
{
    const char *rows = table->rows;
    size_t low = 0;
    size_t high = table->count;
    while (low < high) {
        *at = low + (high - low) / 2;
        const int found = order(rows + *at * size, wanted);
        if (found == 0) { return true; }
        if (found < 0) {
            low = *at + 1;
        } else {
            high = *at;
        }
    }
    *at = low;
    return false;
}

static void insert_row(rs_table *table, size_t at, const void *row, size_t size)
{
    char *rows = table->rows = rs_grow(table->rows, &table->capacity, table->count + 1, size);
    memmove(rows + (at + 1) * size, rows + at * size, (table->count++ - at) * size);
    memcpy(rows + at * size, row, size);
}

static int order_texts(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) : rs_compare(a != NULL, b != NULL);
}

static int order_lengths(const void *a, const void *b)
{
    return rs_compare(((const rs_length *)a)->turns, ((const rs_length *)b)->turns);
}

static int order_records(const void *left, const void *right)
{
    const rs_record *a = left;
    const rs_record *b = right;
    int order = rs_compare(a->side, b->side);
    if (order == 0) { order = order_texts(a->id, b->id); }
    if (order == 0) { order = order_texts(a->name, b->name); }
    if (order == 0) { order = order_texts(a->skill, b->skill); }
    if (order == 0) { order = order_texts(a->skill_name, b->skill_name); }
    return order;
}

/* Makes one range of number `at` and the next, if they touch. */
static void join_next(rs_table *table, size_t at)
{
    rs_seed_range *ranges = table->rows;
    if (at + 1 >= table->count || ranges[at].last + 1 != ranges[at + 1].first) { return; }
    ranges[at].last = ranges[at + 1].last;
    table->count--;
    memmove(&ranges[at + 1], &ranges[at + 2], (table->count - at - 1) * sizeof *ranges);
}

bool rs_tally_add_seeds(rs_tally *tally, rs_seed_range range, int64_t *clash)
{
    const rs_seed_range *ranges = tally->ranges.rows;
    size_t at = 0;
    while (at < tally->ranges.count && ranges[at].last < range.first) { at++; }
    if (at < tally->ranges.count && ranges[at].first <= range.last) {
        *clash = ranges[at].first > range.first ? ranges[at].first : range.first;
        return false;
    }
    insert_row(&tally->ranges, at, &range, sizeof range);
    join_next(&tally->ranges, at);
    if (at > 0) { join_next(&tally->ranges, at - 1); }
    return true;
}

/* The sum of two counts, held where JSON keeps it exact. Like a plain sum, it does not depend on the order. */
static int64_t capped_sum(int64_t a, int64_t b)
{
    return a + b < (int64_t)RS_MAX_SEED ? a + b : (int64_t)RS_MAX_SEED;
}

void rs_tally_add_battles(rs_tally *tally, int64_t turns, int outcome, int64_t battles, int64_t seed)
{
    if (battles == 0) { return; }
    const rs_length empty = {.turns = turns};
    size_t at = 0;
    if (!find_row(&tally->lengths, &empty, sizeof empty, order_lengths, &at)) {
        insert_row(&tally->lengths, at, &empty, sizeof empty);
    }
    rs_length *row = (rs_length *)tally->lengths.rows + at;
    if (row->battles[outcome] == 0 || seed < row->seeds[outcome]) { row->seeds[outcome] = seed; }
    row->battles[outcome] = capped_sum(row->battles[outcome], battles);
}

void rs_tally_offer_win(rs_tally *tally, rs_win win)
{
    const rs_win *best = &tally->closest;
    if (!tally->has_closest || win.margin < best->margin || (win.margin == best->margin && win.seed < best->seed)) {
        tally->closest = win;
        tally->has_closest = true;
    }
}

const rs_record *rs_tally_add_record(rs_tally *tally, const rs_record *record)
{
    size_t at = 0;
    if (!find_row(&tally->records, record, sizeof *record, order_records, &at)) {
        const rs_record empty = {
            record->side, rs_arena_copy(&tally->arena, record->id), rs_arena_copy(&tally->arena, record->name),
            rs_arena_copy(&tally->arena, record->skill), rs_arena_copy(&tally->arena, record->skill_name)};
        insert_row(&tally->records, at, &empty, sizeof empty);
    }
    rs_record *row = (rs_record *)tally->records.rows + at;
    for (int deed = 0; deed < RS_DEEDS; deed++) {
        row->counts[deed] = capped_sum(row->counts[deed], record->counts[deed]);
    }
    return row;
}

void rs_tally_add_counts(rs_tally *tally, const rs_tally *other)
{
    const rs_length *lengths = other->lengths.rows;
    const rs_record *records = other->records.rows;
    for (size_t i = 0; i < other->lengths.count; i++) {
        const rs_length *row = &lengths[i];
        for (int outcome = 0; outcome < RS_OUTCOMES; outcome++) {
            rs_tally_add_battles(tally, row->turns, outcome, row->battles[outcome], row->seeds[outcome]);
        }
    }
    for (size_t i = 0; i < other->records.count; i++) { rs_tally_add_record(tally, &records[i]); }
    if (other->has_closest) { rs_tally_offer_win(tally, other->closest); }
}

int64_t rs_tally_totals(const rs_tally *tally, int64_t totals[RS_OUTCOMES])
{
    const rs_length *lengths = tally->lengths.rows;
    int64_t battles = 0;
    for (int outcome = 0; outcome < RS_OUTCOMES; outcome++) {
        totals[outcome] = 0;
        for (size_t i = 0; i < tally->lengths.count; i++) {
            totals[outcome] = capped_sum(totals[outcome], lengths[i].battles[outcome]);
        }
        battles += totals[outcome];
    }
    return battles;
}

void rs_tally_free(rs_tally *tally)
{
    if (!tally) { return; }
    rs_arena_free(&tally->arena);
    free(tally->ranges.rows);
    free(tally->lengths.rows);
    free(tally->records.rows);
    free(tally);
}
