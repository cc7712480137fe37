/* Which frames play for what. Artists name their tags much alike, so most sheets need no `animations`. */
#include "theme/sprite.h"

#include "base/words.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

/* The likeliest first. A platform game's "fall" is a jump's second half, so it is not among them. */
static const char *const *const usual_names[RS_ANIMATIONS] = {
    (const char *const[]){"idle", "stand", "standing", "breathe", "default", "wait", "rest", "loop", "fly", "float",
                          NULL},
    (const char *const[]){"attack", "atk", "strike", "slash", "melee", "swing", "punch", "bite", "action", "kick",
                          "shoot", NULL},
    (const char *const[]){"cast", "spell", "magic", "skill", "special", "shoot", NULL},
    (const char *const[]){"hurt", "hit", "damage", "damaged", "flinch", "pain", NULL},
    (const char *const[]){"death", "die", "dead", "dying", "defeat", "faint", "ko", "down", NULL},
    (const char *const[]){"victory", "win", "cheer", "celebrate", NULL}};

rs_clip rs_sprite_run(rs_sprite *sprite, int first, int last)
{
    const int count = abs(last - first) + 1;
    int *frames = rs_arena_alloc(&sprite->arena, (size_t)count, sizeof *frames);
    for (int i = 0; i < count; i++) { frames[i] = first <= last ? first + i : first - i; }
    return (rs_clip){.frames = frames, .count = count};
}

static bool word_ends_at(const char *text, size_t at)
{
    return at == 0 || !SDL_isalpha(text[at - 1]) || !SDL_isalpha(text[at]) ||
           (SDL_islower(text[at - 1]) && SDL_isupper(text[at]));
}

/* "hero_attack_01.png" and "HeavyAttack" both have "attack". */
static bool has_word(const char *text, const char *word)
{
    for (size_t at = 0; *word && text[at]; at++) {
        if (word_ends_at(text, at) && rs_starts_with_word(text + at, word) && word_ends_at(text, at + strlen(word))) {
            return true;
        }
    }
    return false;
}

typedef bool name_test(const char *name, const char *word);

static rs_clip find_tag(const rs_sprite *sprite, const char *word, name_test *matches)
{
    for (int i = 0; i < sprite->tag_count; i++) {
        if (matches(sprite->tags[i].name, word)) { return sprite->tags[i]; }
    }
    return (rs_clip){0};
}

/* Orders "hit_2" before "hit_10", since a packer lists frames as they fit or by the alphabet. */
static bool comes_before(const char *a, const char *b)
{
    return strlen(a) != strlen(b) ? strlen(a) < strlen(b) : strcmp(a, b) < 0;
}

static rs_clip frames_named(rs_sprite *sprite, const char *word)
{
    int *frames = NULL, count = 0;
    for (int i = 0; i < sprite->frame_count; i++) {
        const char *name = sprite->frames[i].name;
        if (!has_word(name, word)) { continue; }
        if (!frames) { frames = rs_arena_alloc(&sprite->arena, (size_t)sprite->frame_count, sizeof *frames); }
        int at = count++;
        for (; at > 0 && comes_before(name, sprite->frames[frames[at - 1]].name); at--) { frames[at] = frames[at - 1]; }
        frames[at] = i;
    }
    return (rs_clip){.frames = frames, .count = count};
}

rs_clip rs_sprite_tagged(rs_sprite *sprite, const char *name)
{
    const rs_clip tag = find_tag(sprite, name, rs_same_word);
    return tag.count ? tag : frames_named(sprite, name);
}

static rs_clip usual_clip(rs_sprite *sprite, rs_animation animation)
{
    rs_clip clip = {0};
    for (const char *const *word = usual_names[animation]; *word && !clip.count; word++) {
        clip = find_tag(sprite, *word, rs_same_word);
        if (clip.count || strcmp(*word, "down") == 0) { break; } /* "walk down" is no fall */
        clip = sprite->tag_count ? find_tag(sprite, *word, has_word) : frames_named(sprite, *word);
    }
    return clip;
}

/* A grid's first row, or the frames at the start of a sheet that are cut from cells of one size. */
static rs_clip opening_frames(rs_sprite *sprite)
{
    const rs_sprite_frame *frames = sprite->frames;
    const int limit = sprite->columns > 1 ? SDL_min(sprite->columns, sprite->frame_count) : sprite->frame_count;
    int first = 0;
    while (!frames[first].image) { first++; }
    int last = first;
    while (last + 1 < limit && frames[last + 1].image && frames[last + 1].width == frames[first].width &&
           frames[last + 1].height == frames[first].height) {
        last++;
    }
    return rs_sprite_run(sprite, first, last);
}

void rs_sprite_find_clips(rs_sprite *sprite)
{
    bool any = false;
    for (rs_animation animation = 0; animation < RS_ANIMATIONS; animation++) {
        if (!sprite->clips[animation].count) { sprite->clips[animation] = usual_clip(sprite, animation); }
        any = any || sprite->clips[animation].count;
    }
    rs_clip *idle = &sprite->clips[RS_ANIMATION_IDLE];
    if (idle->count) { return; }
    *idle = sprite->tag_count && !any ? sprite->tags[0] : opening_frames(sprite);
    if (any && sprite->columns == 0) { idle->count = 1; } /* the frames after it may be an attack's */
}

float rs_clip_ticks(const rs_sprite *sprite, rs_clip clip)
{
    float ticks = 0;
    for (int i = 0; i < clip.count; i++) { ticks += sprite->frames[clip.frames[i]].ticks; }
    return ticks;
}

int rs_clip_frame(const rs_sprite *sprite, rs_clip clip, float ticks)
{
    int at = 0;
    for (; at + 1 < clip.count; at++) {
        ticks -= sprite->frames[clip.frames[at]].ticks;
        if (ticks < 0) { break; }
    }
    return clip.frames[at];
}
