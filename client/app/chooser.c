#include "app/chooser.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

static const rs_value *options_of(const rs_chooser *chooser)
{
    return rs_get(chooser->menu.prompt, RS_KEY(options));
}

/* Rule sets list their ways out last, and what is picked already is passed over, so Enter alone always makes headway.
 */
static void focus_useful(rs_chooser *chooser, size_t from)
{
    const rs_value *options = options_of(chooser);
    chooser->menu.focus = 0;
    for (size_t i = 0; i < rs_size(options); i++) {
        const size_t index = (from + i) % rs_size(options);
        if (!rs_get(rs_at(options, index), RS_KEY(disabled)) && !rs_get(rs_at(options, index), RS_KEY(picked))) {
            chooser->menu.focus = index;
            return;
        }
    }
}

void rs_chooser_open(rs_chooser *chooser, const rs_battle *battle)
{
    rs_chooser_close(chooser);
    chooser->menu.prompt = rs_battle_prompt(battle, NULL, &chooser->arena);
    chooser->menu.seconds_left = rs_get_number(chooser->menu.prompt, RS_KEY(timer), 0);
    focus_useful(chooser, 0);
}

void rs_chooser_close(rs_chooser *chooser)
{
    free(chooser->earlier);
    rs_arena_free(&chooser->arena);
    *chooser = (rs_chooser){.menu.released = chooser->menu.released, .view.columns = 1};
}

const rs_value *rs_chooser_option(const rs_chooser *chooser)
{
    return rs_at(options_of(chooser), chooser->menu.focus);
}

const rs_value *rs_chooser_pick(rs_chooser *chooser, const rs_battle *battle)
{
    rs_menu *menu = &chooser->menu;
    const rs_value *option = rs_chooser_option(chooser);
    if (!option || rs_get(option, RS_KEY(disabled))) { return NULL; }
    if (rs_get_flag(option, RS_KEY(final))) { return rs_get(option, RS_KEY(choice)); }

    const rs_stage_left left = {menu->prompt, menu->focus};
    chooser->earlier = rs_grow(chooser->earlier, &chooser->earlier_capacity, chooser->earlier_count + 1, sizeof left);
    chooser->earlier[chooser->earlier_count++] = left;
    menu->prompt = rs_battle_prompt(battle, rs_get(option, RS_KEY(choice)), &chooser->arena);
    menu->can_go_back = true;
    const bool same_question = rs_has_text(menu->prompt, RS_KEY(title), rs_get_text(left.prompt, RS_KEY(title), ""));
    focus_useful(chooser, same_question ? left.focus : 0);
    return NULL;
}

void rs_chooser_back(rs_chooser *chooser)
{
    if (!chooser->earlier_count) { return; }
    const rs_stage_left left = chooser->earlier[--chooser->earlier_count];
    chooser->menu.prompt = left.prompt;
    chooser->menu.focus = left.focus;
    chooser->menu.can_go_back = chooser->earlier_count > 0;
}

bool rs_chooser_find(rs_chooser *chooser, rs_value member)
{
    const rs_value *options = options_of(chooser);
    for (size_t i = 0; i < rs_size(options); i++) {
        const rs_value *own = rs_get(rs_at(options, i), member.key);
        if (own && rs_equal(own, &member)) {
            chooser->menu.focus = i;
            return true;
        }
    }
    return false;
}

void rs_chooser_spell(rs_chooser *chooser, char letter)
{
    const rs_value *options = options_of(chooser);
    for (size_t i = 1; i <= rs_size(options); i++) {
        const size_t index = (chooser->menu.focus + i) % rs_size(options);
        if (tolower((unsigned char)*rs_get_text(rs_at(options, index), RS_KEY(label), "")) == letter) {
            chooser->menu.focus = index;
            return;
        }
    }
}

const rs_value *rs_chooser_spend(rs_chooser *chooser, double seconds)
{
    rs_menu *menu = &chooser->menu;
    if (!rs_get(menu->prompt, RS_KEY(timer))) { return NULL; }
    menu->seconds_left = fmax(0, menu->seconds_left - seconds);
    const bool out = menu->seconds_left == 0 && rs_chooser_find(chooser, rs_bool(RS_KEY(on_timeout), true));
    return out ? rs_get(rs_chooser_option(chooser), RS_KEY(choice)) : NULL;
}
