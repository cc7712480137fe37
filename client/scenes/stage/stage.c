/* One hero against waves, or against a rival in the Arena: the order in which it is drawn, and its words. */
#include "scenes/stage/stage.h"

#include <math.h>

#include "scenes/scenes.h"

static void reword_hit(const rs_value *event, rs_label *label)
{
    const int64_t combo = rs_get_int(event, RS_KEY(combo), 0);
    if (rs_get_flag(event, RS_KEY(strong))) {
        const char *element = rs_get_text(event, RS_KEY(element), NULL);
        const bool crit = rs_get_flag(event, RS_KEY(crit));
        label->caption = rs_words(crit ? "STRONG CRIT" : "STRONG");
        label->caption_colour = RS_GOLD;
        label->icon = rs_icon_for_element(element);
        if (!crit) { label->gradient = rs_mix(rs_element_colour(element) | 0xffu, RS_WHITE, 0.35f); }
    }
    if (combo > 1) {
        rs_label_add(label, (rs_chip){rs_words("Combo ×%s", rs_brief(combo).text), NULL, RS_GOLD, .loud = true});
    }
}

static void reword(const rs_frame *frame, const rs_cue *cue, rs_label *label)
{
    const rs_value *event = cue->event;
    const int64_t hits = rs_get_int(event, RS_KEY(hits), 1);
    if (cue->type == RS_EVENT_DAMAGE) {
        reword_hit(event, label);
    } else if (cue->type == RS_EVENT_MISS && rs_get_int(event, RS_KEY(combo_lost), 0) > 0) {
        rs_label_add(label, (rs_chip){rs_words("Combo lost"), NULL, RS_RED, .loud = true});
    } else if (cue->type == RS_EVENT_MISS && hits == 1 && rs_get(event, RS_KEY(hit_chance))) {
        rs_label_add(
            label, (rs_chip){rs_words("%s%% to hit", rs_brief(rs_get_int(event, RS_KEY(hit_chance), 0)).text), "aim"});
    } else if (cue->type == RS_EVENT_STATUS && !rs_text_showable(frame->canvas, label->text.text)) {
        label->text =
            rs_words("%s %s", rs_effect_helps(event) ? "Buff" : "Debuff", rs_get_text(event, RS_KEY(buff), ""));
    }
    if ((cue->type != RS_EVENT_DAMAGE && cue->type != RS_EVENT_MISS) || hits <= 1) { return; }
    /* A flurry's lesser hits are small, so that all of them can be read at once. */
    if (rs_get_int(event, RS_KEY(hit), 1) < hits) {
        label->size *= 0.75f;
        label->icon = NULL;
    } else {
        rs_label_add(label, (rs_chip){rs_words("%s hits", rs_brief(hits).text), "combo"});
    }
}

static void draw_hero_panels(const rs_frame *frame, const rs_stage_layout *layout, const rs_actor *hero)
{
    const rs_value *spawn = frame->moment.board->units[hero->unit].spawn;
    const rs_phrase level = rs_words("LEVEL %s", rs_brief(rs_get_int(spawn, RS_KEY(level), 1)).text);
    const rs_rect box = hero->spot.plate;
    const bool right = hero->spot.mirrored;
    rs_draw_plate(frame, &(rs_plate){.unit = hero->unit, .box = box, .mirrored = right, .tag = level.text});
    const char *element = rs_icon_for_element(rs_get_text(spawn, RS_KEY(element), NULL));
    if (element) {
        const rs_point badge = {right ? box.x + box.w - 61 : box.x + 61, box.y + 56};
        rs_fill_circle(frame->canvas, badge, 11, RS_INK);
        rs_draw_icon(frame->canvas, element, badge, 17, RS_WHITE);
    }
    rs_draw_tiles(frame, hero->unit, hero->spot.tiles);
    rs_stage_draw_gear(frame, hero, layout->gear[right]);
}

static void draw_monster_plate(const rs_frame *frame, const rs_actor *monster, bool boss)
{
    const rs_unit *unit = &frame->moment.board->units[monster->unit];
    const rs_rect box = monster->spot.plate;
    rs_tile_row tiles = monster->spot.tiles;
    rs_push_alpha(frame->canvas, 1 - monster->spot.fade);
    rs_draw_small_plate(frame,
                        &(rs_plate){.unit = monster->unit,
                                    .box = box,
                                    .icon = rs_icon_for_element(rs_get_text(unit->spawn, RS_KEY(element), NULL))});
    if (boss && !unit->down && box.w >= 150 && box.y + box.h + 18 <= frame->height) {
        rs_draw_chip(frame->canvas, &(rs_chip){rs_words("BOSS"), "skull", RS_RED, .loud = true, .size = 12},
                     RS_POINT(box.x + box.w / 2, box.y + box.h + 6), RS_CENTRE);
    }
    if (box.w >= 150 && !unit->down && rs_size(rs_get(unit->spawn, RS_KEY(skills))) > 0) {
        const float share = roundf(tiles.box.w * 0.36f);
        tiles.box.w -= share + 6;
        rs_stage_draw_skills(frame, monster->unit, RS_RECT(box.x + box.w - 4 - share, tiles.box.y, share, tiles.box.h));
    }
    rs_draw_tiles(frame, monster->unit, tiles);
    rs_pop(frame->canvas);
}

/* A boss stands in a red light, and its entrance sends a shock along the ground. */
static void draw_menace(const rs_frame *frame, const rs_actor *boss)
{
    if (!boss) { return; }
    rs_canvas *canvas = frame->canvas;
    const rs_cue *spawn = rs_moment_find(&frame->moment, RS_EVENT_SPAWN, boss->unit);
    const rs_cue *down = rs_moment_find(&frame->moment, RS_EVENT_DOWN, boss->unit);
    const float fallen = frame->moment.board->units[boss->unit].down ? rs_cue_progress(frame, down, 0, 40) : 0;
    const float light = rs_cue_progress(frame, spawn, 0, 40) * (1 - fallen);
    const float size = boss->figure.height;
    if (light > 0) {
        rs_draw_glow(canvas, boss->figure.feet, size * 0.8f, size * 0.16f, rs_fade(RS_RED, 0.7f * light));
    }
    if (!spawn || frame->reduced_motion) { return; }
    rs_fx shock = {boss->figure.feet, rs_cue_index(frame, spawn), rs_cue_progress(frame, spawn, 28, 72), RS_RED,
                   size * 1.3f};
    if (shock.age <= 0) { return; }
    rs_fx_ring(canvas, shock, 0.82f);
    shock.at = boss->body.head;
    shock.size = size * 0.8f;
    rs_fx_ring(canvas, shock, 0);
}

static void draw_field(const rs_actors *actors, const rs_stage_layout *layout)
{
    const rs_frame *frame = actors->frame;
    const rs_cue *entrance =
        layout->boss == RS_NO_UNIT ? NULL : rs_moment_find(&frame->moment, RS_EVENT_SPAWN, layout->boss);
    const float quake = frame->reduced_motion ? 1 : rs_cue_progress(frame, entrance, 28, 68);
    rs_push(frame->canvas, (rs_view){.offset = quake > 0 ? rs_fx_shake(0, quake, 9) : RS_POINT(0, 0)});
    draw_menace(frame, rs_actors_find(actors, layout->boss));
    rs_draw_actors(actors);
    rs_pop(frame->canvas);
}

static rs_phrase wave_title(const rs_stage_layout *layout)
{
    const rs_value *phase = layout->arrival->event;
    if (layout->arena) { return rs_words("FIGHT!"); }
    if (rs_get_flag(phase, RS_KEY(boss))) { return rs_words("BOSS WAVE"); }
    return rs_words("WAVE %s", rs_brief(rs_get_int(phase, RS_KEY(wave), 1)).text);
}

/* Between a wave's coming on and its first turn, the banner introduces it. */
static void introduce(const rs_frame *frame, const rs_stage_layout *layout)
{
    if (layout->arena || layout->foe_count == 0 || rs_cue_active(&frame->moment, layout->arrival)) { return; }
    const rs_board *board = frame->moment.board;
    const rs_unit *boss = rs_unit_at(board, layout->boss);
    if (boss) {
        const rs_phrase note = rs_words("level %s boss", rs_brief(rs_get_int(boss->spawn, RS_KEY(level), 1)).text);
        rs_draw_banner(frame->canvas, layout->banner, "skull", rs_display_name(frame->canvas, board, layout->boss).text,
                       note.text);
    } else {
        const rs_phrase title = rs_words("Wave %s", rs_brief(rs_get_int(layout->arrival->event, RS_KEY(wave), 1)).text);
        const rs_phrase note = rs_words("%d monster%s", (int)layout->foe_count, rs_plural((int64_t)layout->foe_count));
        rs_draw_banner(frame->canvas, layout->banner, NULL, title.text, note.text);
    }
}

static void draw(const rs_frame *frame)
{
    const rs_stage_layout layout = rs_stage_lay_out(frame);
    rs_actors actors = {.frame = frame};
    rs_stage_stand(&actors, &layout);
    draw_field(&actors, &layout);
    for (size_t i = 0; i < actors.count; i++) {
        const rs_actor *player = &actors.players[i];
        if (layout.arena || player->unit == layout.hero) {
            draw_hero_panels(frame, &layout, player);
        } else {
            draw_monster_plate(frame, player, player->unit == layout.boss);
        }
    }
    rs_stage_draw_tracker(frame, &layout);
    rs_stage_draw_queue(frame, &layout);

    const float below = layout.banner.y + layout.banner.h + 6;
    if (layout.arrival) {
        introduce(frame, &layout);
    } else {
        rs_draw_skill_banner(frame, layout.banner);
        rs_draw_damage_breakdown(frame, RS_RECT(frame->width * 0.25f, below, frame->width * 0.5f, 26));
    }
    const float top = below + 28;
    rs_draw_labels(&actors, RS_RECT(RS_STAGE_MARGIN, top, frame->width - 2 * RS_STAGE_MARGIN, layout.gear[0].y - top),
                   reword);
    if (layout.arrival) {
        const bool boss = rs_get_flag(layout.arrival->event, RS_KEY(boss));
        rs_announce(frame, layout.arrival, wave_title(&layout).text, NULL, boss ? RS_RED : RS_GOLD);
    }
}

/* A lone foe, such as the Arena's rival, goes by its own name. */
static const char *team_name(const rs_board *board, int side)
{
    return side == 1 && board->unit_count > RS_SIDES ? "Waves" : NULL;
}

static const rs_ending endings[] = {{"hero_down", "The hero has fallen"}, {"cleared", "Every wave is cleared"}, {0}};

const rs_scene rs_stage_scene = {.rules = "stage",
                                 .backdrop = "forest",
                                 .lift = 48,
                                 .result_top = 140,
                                 .team_name = team_name,
                                 .draw = draw,
                                 .pace = rs_stage_pace,
                                 .billing = {"Stage", "One hero against the waves", "combo", RS_GREEN},
                                 .endings = endings,
                                 .heroic = true};
