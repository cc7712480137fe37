/* A formation tries each number of ranks, and keeps the one that leaves its figures tallest. */
#include "scenes/parts/formation.h"

#include <math.h>

#include "ringside/limits.h"

enum { MAX_RANKS = 4, WIDEST_PLATE = 200, GAP = 8 };

/* A figure is narrower than it is tall, and its weapon may reach a little over its neighbour's cell. */
static const float HEIGHT_PER_WIDTH = 1.12f;

typedef struct {
    size_t ranks, files;
    float cell, pitch, height; /* a member's width, the distance between ranks, and a figure's height */
} grid;

static float front_line(const rs_formation *formation)
{
    return formation->box.y + formation->box.h - formation->footer - GAP;
}

static grid grid_of(const rs_formation *formation, size_t ranks)
{
    grid plan = {.ranks = ranks, .files = (formation->count + ranks - 1) / ranks};
    const float front = front_line(formation);
    /* Every other rank stands half a cell further back, so that each figure shows between two in front. */
    plan.cell =
        formation->box.w / ((float)plan.files + (ranks > 1 && formation->count > plan.files * ranks - 1 ? 0.5f : 0));
    plan.height = fminf(formation->tallest, plan.cell * HEIGHT_PER_WIDTH);
    if (ranks > 1) {
        plan.pitch = (front - formation->ground) / (float)(ranks - 1);
        const float clear = plan.pitch - formation->footer - GAP;
        plan.height = fminf(plan.height, formation->footer > 0 ? clear : clear * 1.5f);
        plan.pitch = fminf(plan.pitch, plan.height + formation->footer + 3 * GAP);
    }
    plan.height = fminf(plan.height, front - plan.pitch * (float)(ranks - 1) - formation->box.y);
    return plan;
}

static grid best_grid(const rs_formation *formation)
{
    grid best = grid_of(formation, 1);
    for (size_t ranks = 2; ranks <= MAX_RANKS && ranks <= formation->count; ranks++) {
        const grid plan = grid_of(formation, ranks);
        if (plan.height > best.height) { best = plan; }
    }
    return best;
}

rs_spot rs_formation_spot(const rs_formation *formation, size_t index)
{
    if (index >= formation->count) { return (rs_spot){0}; }
    const grid plan = best_grid(formation);
    const size_t rank = index % plan.ranks;
    const size_t file = index / plan.ranks;
    const float along = plan.cell * ((float)file + (rank % 2 == 1 ? 1 : 0.5f));
    const rs_rect box = formation->box;
    const float x = formation->mirrored ? box.x + along : box.x + box.w - along;
    const float y = front_line(formation) - plan.pitch * (float)rank;
    const float width = fminf(plan.cell - GAP / 2.0f, WIDEST_PLATE);
    const float tile = plan.height > 170 ? 30 : RS_SMALLEST_TILE;

    rs_spot spot = {.feet = {roundf(rs_clamp(x, box.x + plan.cell / 2, box.x + box.w - plan.cell / 2)), roundf(y)},
                    .height = fmaxf(floorf(plan.height), 24),
                    .max_width = plan.cell * 1.12f,
                    .mirrored = formation->mirrored};
    spot.plate = RS_RECT(spot.feet.x - width / 2, spot.feet.y + GAP, width, formation->footer);
    spot.tiles.box = RS_RECT(spot.plate.x + 4, spot.plate.y - tile - 5, width - 12, tile);
    return spot;
}

size_t rs_units_expected(const rs_frame *frame)
{
    const rs_moment *moment = &frame->moment;
    size_t count = moment->board->unit_count;
    if (moment->applied == 0 || moment->track->cues[moment->applied - 1].type != RS_EVENT_SPAWN) { return count; }
    for (size_t i = moment->applied; i < moment->track->count && i < moment->applied + RS_MAX_UNITS; i++) {
        const rs_cue *cue = &moment->track->cues[i];
        if (cue->type != RS_EVENT_SPAWN) { break; }
        if (cue->target >= (int32_t)count) { count = (size_t)cue->target + 1; }
    }
    return count < moment->track->last.unit_count ? count : moment->track->last.unit_count;
}
