/* The effects are a window that slides along a block twice its size, so the oldest leaves without moving the rest. For
 * each key, a hash table chains the block's places from newest to oldest; a chain ends where it leaves the window. */
#include "replay/effect_store.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_BLOCK = 16 };

/* Places in the block, from 1; 0 is none. */
typedef struct {
    uint32_t newest; /* in the bucket with this number */
    uint32_t older;  /* than the effect at this place, in its bucket */
} chain_link;

typedef struct rs_effect_store {
    rs_effect *block;
    chain_link (*links)[RS_EFFECT_KEYS];
    size_t size; /* of both; a power of two */
} effect_store;

static uint32_t *head_for(const effect_store *store, rs_effect_key key, const rs_effect *effect)
{
    const uint64_t golden = UINT64_C(0x9E3779B97F4A7C15);
    const uint64_t word = key == RS_BY_NAME ? effect->name_hash : (uint64_t)effect->instance;
    const uint64_t mixed = (word * golden + effect->unit) * golden;
    return &store->links[(mixed >> 32) & (store->size - 1)][key].newest;
}

static rs_effect *at(const rs_board *board, uint32_t place)
{
    rs_effect *effect = place ? &board->effect_store->block[place - 1] : NULL;
    return effect && effect >= board->effects ? effect : NULL;
}

rs_effect *rs_effects_newest(const rs_board *board, rs_effect_key key, const rs_effect *like)
{
    return board->effect_store ? at(board, *head_for(board->effect_store, key, like)) : NULL;
}

rs_effect *rs_effects_older(const rs_board *board, rs_effect_key key, const rs_effect *like)
{
    return at(board, board->effect_store->links[like - board->effect_store->block][key].older);
}

static void chain(effect_store *store, const rs_effect *newest)
{
    const ptrdiff_t index = newest - store->block;
    for (rs_effect_key key = 0; key < RS_EFFECT_KEYS; key++) {
        uint32_t *head = head_for(store, key, newest);
        store->links[index][key].older = *head;
        *head = (uint32_t)index + 1;
    }
}

static void unchain(effect_store *store, const rs_effect *newest)
{
    for (rs_effect_key key = 0; key < RS_EFFECT_KEYS; key++) {
        *head_for(store, key, newest) = store->links[newest - store->block][key].older;
    }
}

/* Lays the effects out from the start of a block with as much room again. */
static void lay_out(rs_board *board, const rs_effect *effects, size_t count)
{
    if (!board->effect_store) { board->effect_store = rs_alloc(1, sizeof *board->effect_store); }
    effect_store *store = board->effect_store;
    const effect_store old = *store;
    size_t size = SMALLEST_BLOCK;
    while (size < 2 * count) { size *= 2; }
    if (size != old.size) {
        *store = (effect_store){rs_alloc(size, sizeof *store->block), rs_alloc(size, sizeof *store->links), size};
    }
    if (count) { memmove(store->block, effects, count * sizeof *effects); }
    memset(store->links, 0, size * sizeof *store->links);
    for (size_t i = 0; i < count; i++) { chain(store, &store->block[i]); }
    if (size != old.size) {
        free(old.block);
        free(old.links);
    }
    board->effects = store->block;
    board->effect_count = count;
    board->effect_capacity = size;
}

void rs_effects_set(rs_board *board, const rs_effect *effects, size_t count)
{
    if (count || board->effect_store) {
        lay_out(board, effects, count);
    } else {
        board->effects = NULL;
        board->effect_count = board->effect_capacity = 0;
    }
}

void rs_effects_add(rs_board *board, const rs_effect *effect)
{
    if (board->effect_count == board->effect_capacity) { lay_out(board, board->effects, board->effect_count); }
    board->effects[board->effect_count] = *effect;
    chain(board->effect_store, &board->effects[board->effect_count++]);
}

void rs_effects_drop(rs_board *board, rs_effect *effect)
{
    if (!effect) { return; }
    rs_effect *last = &board->effects[--board->effect_count];
    if (effect == board->effects) {
        board->effects++;
        board->effect_capacity--;
        return;
    }
    for (const rs_effect *moving = last; moving >= effect; moving--) { unchain(board->effect_store, moving); }
    for (; effect < last; effect++) {
        effect[0] = effect[1];
        chain(board->effect_store, effect);
    }
}

void rs_effects_free(rs_board *board)
{
    if (!board->effect_store) { return; }
    free(board->effect_store->block);
    free(board->effect_store->links);
    free(board->effect_store);
    board->effect_store = NULL;
}
