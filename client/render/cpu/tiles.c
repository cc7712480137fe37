/* Each command is chained to the tiles that it touches, and stirred into their hashes. A tile whose hash is what it
 * was last time is left alone (as in rxi's lite). Whatever covers a whole tile starts its chain and its hash afresh, so
 * what is hidden is neither painted nor a cause of painting. */
#include "render/cpu/tiles.h"

#include "platform/thread.h"
#include "render/cpu/crew.h"
#include "render/hash.h"

#include <stdlib.h>

typedef struct {
    uint64_t hash, shown;
    int32_t first, last; /* steps, or -1 */
    bool covered;
} tile;

struct rs_tiles {
    rs_painter *painter;
    rs_crew *crew;
    size_t per_helper; /* tiles */
    rs_target target;
    uint32_t background;
    bool known; /* the target holds what each tile's `shown` says */
    int columns, rows;
    tile *grid;
    size_t grid_capacity;
    rs_step *steps;
    size_t step_count, step_capacity;
    int depth;  /* of the layers that are open */
    int *stale; /* tiles to paint, in order */
    size_t stale_count, stale_capacity;
    rs_box *changed;
    size_t changed_count, changed_capacity;
};

static rs_painter *widest_painter(int bits)
{
#if defined(__x86_64__) || defined(__i386__)
    if (bits >= 512 && __builtin_cpu_supports("avx512bw")) { return rs_paint_512; }
    if (bits >= 256 && __builtin_cpu_supports("avx2")) { return rs_paint_256; }
#endif
    (void)bits;
    return rs_paint_128;
}

rs_tiles *rs_tiles_new(rs_tiles_options options)
{
    rs_tiles *tiles = rs_alloc(1, sizeof *tiles);
    tiles->painter = widest_painter(options.vector_bits ? options.vector_bits : INT32_MAX);
    tiles->crew = rs_crew_new(options.threads > 0 ? (size_t)options.threads : rs_processor_count());
    /* Sharing costs waking and cold caches, so a quicker painter works longer alone, unless threads were asked for. */
    tiles->per_helper = options.threads > 0 || tiles->painter == rs_paint_128 ? 96
                        : tiles->painter == rs_paint_256                      ? 320
                                                                              : 640;
    return tiles;
}

void rs_tiles_free(rs_tiles *tiles)
{
    if (!tiles) { return; }
    rs_crew_free(tiles->crew);
    free(tiles->grid);
    free(tiles->steps);
    free(tiles->stale);
    free(tiles->changed);
    free(tiles);
}

void rs_tiles_forget(rs_tiles *tiles)
{
    tiles->known = false;
}

const rs_box *rs_tiles_changed(const rs_tiles *tiles, size_t *count)
{
    *count = tiles->changed_count;
    return tiles->changed;
}

static bool same_box(rs_box a, rs_box b)
{
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static void begin(rs_tiles *tiles, rs_target target, uint32_t background)
{
    tiles->known &= target.pixels == tiles->target.pixels && same_box(target.box, tiles->target.box);
    tiles->target = target;
    tiles->background = background;
    tiles->columns = (target.box.right - target.box.left + RS_TILE_WIDTH - 1) / RS_TILE_WIDTH;
    tiles->rows = (target.box.bottom - target.box.top + RS_TILE_HEIGHT - 1) / RS_TILE_HEIGHT;
    const size_t count = (size_t)tiles->columns * (size_t)tiles->rows;
    tiles->grid = rs_grow(tiles->grid, &tiles->grid_capacity, count, sizeof *tiles->grid);
    tiles->stale = rs_grow(tiles->stale, &tiles->stale_capacity, count, sizeof *tiles->stale);
    tiles->changed = rs_grow(tiles->changed, &tiles->changed_capacity, count, sizeof *tiles->changed);
    for (size_t i = 0; i < count; i++) {
        tiles->grid[i] = (tile){background, tiles->known ? tiles->grid[i].shown : 0, -1, -1};
    }
    tiles->step_count = tiles->stale_count = tiles->changed_count = 0;
    tiles->depth = 0;
}

static rs_box tile_box(const rs_tiles *tiles, int column, int row)
{
    const rs_box all = tiles->target.box;
    const int left = all.left + column * RS_TILE_WIDTH, top = all.top + row * RS_TILE_HEIGHT;
    return rs_box_meet(all, (rs_box){left, top, left + RS_TILE_WIDTH, top + RS_TILE_HEIGHT});
}

static uint64_t hash_box(uint64_t hash, rs_box box)
{
    return rs_hash_word(hash, (uint64_t)(uint16_t)box.left << 48 | (uint64_t)(uint16_t)box.top << 32 |
                                  (uint64_t)(uint16_t)box.right << 16 | (uint16_t)box.bottom);
}

/* What a command does to a box. */
typedef enum { MISSES, TOUCHES, COVERS } effect;

/* A turned image leaves much of its box clear. */
static effect effect_of_turned(const rs_command *command, rs_box box)
{
    const rs_image *image = command->image;
    const rs_matrix m = command->placement.back;
    const rs_matrix diagonals = rs_matrix_join((rs_matrix){1, 1, 0, 1, -1, 0}, m);
    const rs_box read = rs_box_covering(rs_rect_inset(rs_matrix_bounds(m, rs_box_rect(box)), -1));
    const rs_box slant = rs_box_covering(rs_rect_inset(rs_matrix_bounds(diagonals, rs_box_rect(box)), -2));
    const rs_box within = rs_image_narrow(image, read);
    if (rs_box_empty(within) || rs_box_empty(rs_box_meet(slant, rs_image_reach(image)))) { return MISSES; }
    return image->opaque && command->placement.tint >> 24 == 0xff && same_box(within, read) ? COVERS : TOUCHES;
}

static effect effect_on(const rs_command *command, const rs_piece *piece, rs_box box)
{
    if (piece) {
        return piece->level == 0xff && (command->paint.from & command->paint.to) >> 24 == 0xff ? COVERS : TOUCHES;
    }
    if (command->kind != RS_COMMAND_IMAGE) { return TOUCHES; }
    if (command->placement.sampling != RS_SAMPLE_COPY) { return effect_of_turned(command, box); }
    return command->image->opaque && command->placement.tint >> 24 == 0xff ? COVERS : TOUCHES;
}

/* `hash` names all that decides a pixel's colour; the part of each tile that is touched is stirred in here. */
static void add_step(rs_tiles *tiles, const rs_command *command, const rs_piece *piece, rs_box box, uint64_t hash)
{
    const rs_box all = tiles->target.box;
    box = rs_box_meet(box, all);
    if (rs_box_empty(box)) { return; }
    const int first = (box.left - all.left) / RS_TILE_WIDTH, last = (box.right - 1 - all.left) / RS_TILE_WIDTH;
    for (int row = (box.top - all.top) / RS_TILE_HEIGHT; all.top + row * RS_TILE_HEIGHT < box.bottom; row++) {
        for (int column = first; column <= last; column++) {
            const rs_box whole = tile_box(tiles, column, row), part = rs_box_meet(whole, box);
            const effect what = effect_on(command, piece, part);
            if (what == MISSES) { continue; }
            tile *t = &tiles->grid[row * tiles->columns + column];
            if (what == COVERS && tiles->depth == 0 && same_box(part, whole)) {
                *t = (tile){0, t->shown, -1, -1, true};
            }
            if (tiles->step_count == tiles->step_capacity) {
                tiles->steps = rs_grow(tiles->steps, &tiles->step_capacity, tiles->step_count + 1, sizeof(rs_step));
            }
            const int32_t index = (int32_t)tiles->step_count++;
            tiles->steps[index] = (rs_step){command, piece, -1};
            *(t->last < 0 ? &t->first : &tiles->steps[t->last].next) = index;
            t->last = index;
            t->hash = hash_box(t->hash + hash, part);
        }
    }
}

/* A flat piece is known by its level alone, so a bar that grows changes only the tiles at its end. */
static void add_shape(rs_tiles *tiles, const rs_command *shape)
{
    const rs_coverage *coverage = shape->coverage;
    const uint64_t paint = rs_hash_block(shape->kind, &shape->paint, sizeof shape->paint);
    const uint64_t mask = hash_box(rs_hash_word(paint, coverage->id), shape->box);
    for (const rs_piece *piece = coverage->pieces; piece < coverage->pieces + coverage->count; piece++) {
        add_step(tiles, shape, piece, rs_piece_box(piece, shape->box), piece->level ? paint + piece->level : mask);
    }
}

static uint64_t hash_of(const rs_command *command)
{
    const uint64_t kind = rs_hash_word(1, command->kind);
    switch (command->kind) {
    case RS_COMMAND_IMAGE:
        return rs_hash_block(rs_hash_word(kind, command->image->id), &command->placement, sizeof command->placement);
    case RS_COMMAND_SPOT: return rs_hash_block(kind, &command->spot, sizeof command->spot);
    case RS_COMMAND_CLOSE_LAYER: return rs_hash_word(kind, command->opacity);
    default: return kind;
    }
}

static void add_command(rs_tiles *tiles, const rs_command *command)
{
    if (command->kind == RS_COMMAND_SHAPE) {
        add_shape(tiles, command);
        return;
    }
    add_step(tiles, command, NULL, command->box, hash_of(command));
    tiles->depth += (command->kind == RS_COMMAND_OPEN_LAYER) - (command->kind == RS_COMMAND_CLOSE_LAYER);
}

/* Notes a run of tiles along a row, as part of the box above it if that is as wide. */
static void note_changed(rs_tiles *tiles, rs_box run)
{
    for (size_t i = 0; i < tiles->changed_count; i++) {
        rs_box *box = &tiles->changed[i];
        if (box->bottom == run.top && box->left == run.left && box->right == run.right) {
            box->bottom = run.bottom;
            return;
        }
    }
    tiles->changed[tiles->changed_count++] = run;
}

static void find_stale(rs_tiles *tiles)
{
    for (int row = 0, index = 0; row < tiles->rows; row++) {
        rs_box run = {0};
        for (int column = 0; column < tiles->columns; column++, index++) {
            tile *t = &tiles->grid[index];
            const bool stale = !tiles->known || t->hash != t->shown;
            t->shown = t->hash;
            if (stale) {
                tiles->stale[tiles->stale_count++] = index;
                run = rs_box_join(run, tile_box(tiles, column, row));
            }
            if (!rs_box_empty(run) && (!stale || column == tiles->columns - 1)) {
                note_changed(tiles, run);
                run = (rs_box){0};
            }
        }
    }
    tiles->known = true;
}

static void paint_stale(void *user, size_t which)
{
    const rs_tiles *tiles = user;
    const int index = tiles->stale[which];
    const tile *t = &tiles->grid[index];
    tiles->painter(&(rs_tile_job){&tiles->target, tile_box(tiles, index % tiles->columns, index / tiles->columns),
                                  tiles->steps, t->first, t->covered, tiles->background});
}

void rs_tiles_paint(rs_tiles *tiles, const rs_command *commands, size_t count, rs_target target, uint32_t background)
{
    begin(tiles, target, background);
    for (size_t i = 0; i < count; i++) { add_command(tiles, &commands[i]); }
    find_stale(tiles);
    rs_crew_run(tiles->crew, tiles->stale_count, tiles->per_helper, paint_stale, tiles);
}
