#include "render/list.h"

#include <stdlib.h>

void rs_draw_list_clear(rs_draw_list *list)
{
    list->count = list->tag_count = 0;
    rs_arena_clear(&list->texts);
}

void rs_draw_list_free(rs_draw_list *list)
{
    free(list->commands);
    free(list->tags);
    rs_arena_free(&list->texts);
    *list = (rs_draw_list){0};
}

rs_command *rs_draw_list_add(rs_draw_list *list, rs_command_kind kind, rs_box box)
{
    list->commands = rs_grow(list->commands, &list->capacity, list->count + 1, sizeof *list->commands);
    rs_command *command = &list->commands[list->count++];
    *command = (rs_command){.kind = kind, .box = box};
    return command;
}

int rs_draw_list_add_tag(rs_draw_list *list, rs_tag tag)
{
    list->tags = rs_grow(list->tags, &list->tag_capacity, list->tag_count + 1, sizeof *list->tags);
    tag.text = tag.text ? rs_arena_copy(&list->texts, tag.text) : "";
    list->tags[list->tag_count] = tag;
    return (int)list->tag_count++;
}
