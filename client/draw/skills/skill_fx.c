#include "draw/skills/skill_fx.h"

#include <SDL_stdinc.h>

#define NAME(constant, word) #word,
static const char *const names[RS_FX_COUNT] = {"", RS_SKILL_FX_TABLE(NAME)};
#undef NAME

rs_skill_fx rs_skill_fx_named(const char *name)
{
    for (int fx = RS_FX_NONE + 1; name && fx < RS_FX_COUNT; fx++) {
        if (SDL_strcasecmp(name, names[fx]) == 0) { return (rs_skill_fx)fx; }
    }
    return RS_FX_NONE;
}

const char *rs_skill_fx_name(rs_skill_fx fx)
{
    return names[fx];
}
