/* The palette, and ways to mix it. */
#ifndef RS_DRAW_COLOUR_H
#define RS_DRAW_COLOUR_H

#include <stdint.h>

/* 0xRRGGBBAA, not premultiplied. In a struct of options, 0 means "none given". */
typedef uint32_t rs_colour;

/* An opaque colour from 0xRRGGBB. */
#define RS_RGB(hex) ((rs_colour)(hex) << 8 | 0xffu)

#define RS_WHITE RS_RGB(0xffffff)
#define RS_BLACK RS_RGB(0x000000)
#define RS_INK RS_RGB(0x17122e)    /* outlines, and text on a light fill */
#define RS_NIGHT RS_RGB(0x0f0c22)  /* the transport bar, and the empty frame */
#define RS_PANEL RS_RGB(0x1d1a3c)  /* a panel's fill */
#define RS_RAISED RS_RGB(0x2c2858) /* keys, buttons and a bar's track */
#define RS_RULE RS_RGB(0x4a4580)   /* borders and dividers */
#define RS_BRIGHT RS_RGB(0xf6f1ff) /* text */
#define RS_QUIET RS_RGB(0xb3acd9)  /* quiet text */
#define RS_TRAIL RS_RGB(0xffe3b3)  /* health just lost */
#define RS_PAPER RS_RGB(0xfbf3e4)  /* a card's face */
#define RS_GOLD RS_RGB(0xffc94d)   /* crits, the turn meter, focus */
#define RS_BLUE RS_RGB(0x5db0ff)   /* side 0 */
#define RS_ORANGE RS_RGB(0xff8a3a) /* side 1 */
#define RS_GREEN RS_RGB(0x5fdc8b)  /* health, heals, verified */
#define RS_RED RS_RGB(0xff5d6c)    /* low health, debuffs, wrong */
#define RS_ICE RS_RGB(0x9be8ff)    /* shields */
#define RS_VIOLET RS_RGB(0xb58cff) /* energy and mana */
#define RS_SUIT_RED RS_RGB(0xc9304a)
#define RS_SUIT_BLACK RS_RGB(0x221f45)

/* The colour a share `t` of the way from `from` to `to`, opacity included. */
rs_colour rs_mix(rs_colour from, rs_colour to, float t);
/* `colour` with its opacity multiplied by `alpha`, which is clamped to 0..1. */
rs_colour rs_fade(rs_colour colour, float alpha);
/* A vivid colour of the given hue: 0 is red, 120 green and 240 blue. */
rs_colour rs_hue(float degrees);

#endif
