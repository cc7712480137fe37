/* Each texture is a page of square plots, as in Skia's atlases. A plot is filled in shelves with pictures of about one
 * height. When none is free, the least used is emptied whole, and what still needs a place is uploaded again. */
#include "render/gpu/atlas.h"

#include "render/cache.h"
#include "render/hash.h"

#include <stdlib.h>

enum {
    PLOT = 512,
    ROOM = PLOT - 8,  /* of a plot's side, for pictures; a page's white lies beyond it */
    WHITE = PLOT - 4, /* where that starts */
    BORDER = 1,       /* of neighbouring texels round a chunk, for the filter to read */
    HEIGHTS = 6,      /* kinds of plot: for up to 16 rows, up to 32, and so on */
    MAX_PAGES = 8,
    MAX_PAGE_SIDE = 8192,
    BUSY = ROOM * ROOM / 4, /* texels used in a frame that earn a plot its place */
    ENTRY_BUDGET = 1 << 20
};

typedef struct {
    int x, y, shelf;     /* where the next picture goes, and the height of the shelf so far */
    uint32_t generation; /* how often it has been emptied */
    uint64_t last_frame;
    int used, used_before; /* texels, in this frame and the last */
} plot;

typedef struct {
    int plot, x, y;
    uint32_t generation;
    uint64_t last_frame;
} entry;

struct rs_atlas {
    rs_gpu_batch *batch;
    int columns, rows; /* of plots in a page */
    SDL_Texture *pages[MAX_PAGES];
    int page_count;
    plot *plots;
    int open[HEIGHTS]; /* the plot being filled for each, or -1 */
    rs_cache entries;
    uint32_t staging[ROOM * ROOM];
};

static int plots_along(int wanted, int limit)
{
    return SDL_clamp(wanted, 1, (limit > 0 ? SDL_min(limit, MAX_PAGE_SIDE) : MAX_PAGE_SIDE) / PLOT);
}

rs_atlas *rs_atlas_new(rs_gpu_batch *batch, size_t area)
{
    SDL_RendererInfo info = {0};
    batch->failed |= SDL_GetRendererInfo(batch->renderer, &info) != 0;
    rs_atlas *atlas = rs_alloc(1, sizeof *atlas);
    const int plots = (int)(area / PLOT / PLOT) + 1;
    atlas->batch = batch;
    atlas->columns = plots_along((int)ceilf(sqrtf((float)plots)), info.max_texture_width);
    atlas->rows = plots_along((plots + atlas->columns - 1) / atlas->columns, info.max_texture_height);
    atlas->plots = rs_alloc((size_t)MAX_PAGES * (size_t)(atlas->columns * atlas->rows), sizeof *atlas->plots);
    atlas->entries = (rs_cache){.budget = ENTRY_BUDGET, .frame = 1};
    for (int i = 0; i < HEIGHTS; i++) { atlas->open[i] = -1; }
    return atlas;
}

void rs_atlas_free(rs_atlas *atlas)
{
    if (!atlas) { return; }
    for (int i = 0; i < atlas->page_count; i++) { SDL_DestroyTexture(atlas->pages[i]); }
    rs_cache_clear(&atlas->entries);
    free(atlas->plots);
    free(atlas);
}

static int plot_count(const rs_atlas *atlas)
{
    return atlas->page_count * atlas->columns * atlas->rows;
}

void rs_atlas_next_frame(rs_atlas *atlas)
{
    atlas->entries.frame++;
    for (plot *p = atlas->plots; p < atlas->plots + plot_count(atlas); p++) {
        p->used_before = p->used;
        p->used = 0;
    }
}

static void upload(rs_atlas *atlas, SDL_Texture *page, SDL_Rect where)
{
    const int pitch = where.w * (int)sizeof *atlas->staging;
    atlas->batch->failed |= SDL_UpdateTexture(page, &where, atlas->staging, pitch) != 0;
    atlas->batch->display->cost.upload_bytes += (uint64_t)pitch * (uint64_t)where.h;
}

static bool add_page(rs_atlas *atlas)
{
    const int side = PLOT - WHITE;
    if (atlas->page_count == MAX_PAGES || atlas->batch->failed) { return false; }
    SDL_Texture *page =
        rs_gpu_batch_new_texture(atlas->batch, SDL_TEXTUREACCESS_STATIC, atlas->columns * PLOT, atlas->rows * PLOT);
    if (!page) { return false; }
    memset(atlas->staging, 0xff, sizeof *atlas->staging * (size_t)(side * side));
    upload(atlas, page, (SDL_Rect){WHITE, WHITE, side, side});
    atlas->pages[atlas->page_count++] = page;
    return true;
}

static int use_of(const plot *p)
{
    return SDL_max(p->used, p->used_before);
}

static bool is_open(const rs_atlas *atlas, int index)
{
    for (int i = 0; i < HEIGHTS; i++) {
        if (atlas->open[i] == index) { return true; }
    }
    return false;
}

/* An empty plot, or -1. */
static int take_plot(rs_atlas *atlas)
{
    const int count = plot_count(atlas);
    plot *least = NULL;
    for (plot *p = atlas->plots; p < atlas->plots + count; p++) {
        if (is_open(atlas, (int)(p - atlas->plots))) { continue; }
        if (!least || use_of(p) < use_of(least) || (use_of(p) == use_of(least) && p->last_frame < least->last_frame)) {
            least = p;
        }
    }
    if ((!least || use_of(least) >= BUSY) && add_page(atlas)) { return count; }
    if (!least) { return -1; }
    if (least->used > 0) { rs_gpu_batch_flush(atlas->batch); }
    *least = (plot){.generation = least->generation + 1};
    return (int)(least - atlas->plots);
}

static bool make_room(plot *p, int width, int height)
{
    if (p->x + width > ROOM) {
        *p = (plot){0, p->y + p->shelf, 0, p->generation, p->last_frame, p->used, p->used_before};
    }
    return p->y + height <= ROOM;
}

static bool place(rs_atlas *atlas, entry *e, int width, int height)
{
    int kind = 0;
    while (height > 16 << kind) { kind++; }
    int *open = &atlas->open[kind];
    if (*open < 0 || !make_room(&atlas->plots[*open], width, height)) {
        *open = -1;
        *open = take_plot(atlas);
    }
    if (*open < 0) { return false; }
    plot *p = &atlas->plots[*open];
    *e = (entry){*open, *open % atlas->columns * PLOT + p->x, *open / atlas->columns % atlas->rows * PLOT + p->y,
                 p->generation};
    p->x += width;
    p->shelf = SDL_max(p->shelf, height);
    return true;
}

/* Reads a box that may reach a texel outside the picture, whose edge is then repeated. */
static void stage(uint32_t *out, const rs_texels *texels, rs_box box)
{
    const int left = SDL_max(box.left, 0), right = SDL_min(box.right, texels->width), width = box.right - box.left;
    for (int y = box.top; y < box.bottom; y++, out += width) {
        texels->read(texels, left, SDL_clamp(y, 0, texels->height - 1), right - left, out + (left - box.left));
        if (left > box.left) { out[0] = out[1]; }
        if (right < box.right) { out[width - 1] = out[width - 2]; }
    }
}

static SDL_Texture *page_of(const rs_atlas *atlas, const entry *e)
{
    return atlas->pages[e->plot / (atlas->columns * atlas->rows)];
}

static rs_slot slot_at(const rs_atlas *atlas, SDL_Texture *page, int x, int y)
{
    return (rs_slot){page, RS_POINT(x, y), {1 / (float)(atlas->columns * PLOT), 1 / (float)(atlas->rows * PLOT)}};
}

rs_slot rs_atlas_find(rs_atlas *atlas, const rs_texels *texels, int column, int row)
{
    const rs_box box = {column * RS_CHUNK - BORDER, row * RS_CHUNK - BORDER,
                        SDL_min((column + 1) * RS_CHUNK, texels->width) + BORDER,
                        SDL_min((row + 1) * RS_CHUNK, texels->height) + BORDER};
    const int width = box.right - box.left, height = box.bottom - box.top;
    const uint64_t id = rs_hash_word(texels->id, (uint64_t)row << 32 | (uint64_t)column);
    void *known;
    if (!rs_cache_find_variant(&atlas->entries, "", id, &known)) {
        entry *fresh = rs_alloc(1, sizeof *fresh);
        fresh->plot = -1;
        known = rs_cache_add_variant(&atlas->entries, "", id, fresh, sizeof *fresh);
    }
    entry *e = known;
    if (!e) { return (rs_slot){0}; }
    if (e->plot < 0 || e->generation != atlas->plots[e->plot].generation) {
        if (!place(atlas, e, width, height)) { return (rs_slot){0}; }
        stage(atlas->staging, texels, box);
        upload(atlas, page_of(atlas, e), (SDL_Rect){e->x, e->y, width, height});
    }
    plot *p = &atlas->plots[e->plot];
    if (e->last_frame != atlas->entries.frame) { p->used += width * height; }
    p->last_frame = e->last_frame = atlas->entries.frame;
    return slot_at(atlas, page_of(atlas, e), e->x - box.left, e->y - box.top);
}

rs_slot rs_atlas_white(rs_atlas *atlas)
{
    if (atlas->page_count == 0 && !add_page(atlas)) { return (rs_slot){0}; }
    int page = atlas->page_count - 1;
    while (page > 0 && atlas->pages[page] != atlas->batch->texture) { page--; }
    return slot_at(atlas, atlas->pages[page], (WHITE + PLOT) / 2, (WHITE + PLOT) / 2);
}
