/* The motifs, drawn with y down and the light from the upper right. */
#include "draw/skills/motif_shapes.h"

enum { FLAT = 0, EDGED = RS_FACET_EDGED, CURVED = RS_FACET_CURVED, LINE = RS_FACET_LINE };

// clang-format off
#define POINTS(...) (const int16_t[]){__VA_ARGS__}, sizeof((const int16_t[]){__VA_ARGS__}) / (2 * sizeof(int16_t))
#define FACET(tone, style, ...) {POINTS(__VA_ARGS__), RS_TONE_##tone, style}
#define FACET_OF(stuff, tone, style, ...) {POINTS(__VA_ARGS__), RS_TONE_##tone, style, RS_STUFF_##stuff}

/* Points for a curved facet: a corner, and an ellipse. */
#define TIP(x, y) x, y, x, y
#define OVAL(x, y, rx, ry) \
    (x) + (rx), (y) + (ry) * 5 / 12, (x) + (rx) * 5 / 12, (y) + (ry), (x) - (rx) * 5 / 12, (y) + (ry), \
    (x) - (rx), (y) + (ry) * 5 / 12, (x) - (rx), (y) - (ry) * 5 / 12, (x) - (rx) * 5 / 12, (y) - (ry), \
    (x) + (rx) * 5 / 12, (y) - (ry), (x) + (rx), (y) - (ry) * 5 / 12
#define DISC(x, y, r) OVAL(x, y, r, r)

const rs_motif_shape rs_motif_shapes[RS_MOTIF_COUNT] = {
    [RS_MOTIF_ARROW] = {{
        FACET_OF(WOOD, LIGHT, EDGED, -100,-2, -12,-2, -12,2, -100,2),
        FACET(DARK, EDGED, -76,0, -86,9, -108,9, -99,0),
        FACET(LIGHT, EDGED, -76,0, -86,-9, -108,-9, -99,0),
        FACET(DARK, EDGED, 10,0, -24,13, -18,0),
        FACET(LIGHT, EDGED, 10,0, -24,-13, -18,0)}},
    [RS_MOTIF_BALL] = {{
        FACET(DARK, EDGED | CURVED, DISC(0, 0, 100)),
        FACET(MID, CURVED, TIP(-84,30), -84,-50, -10,-98, 80,-60, 90,30, 30,80, -40,56, TIP(-52,10), -66,10),
        FACET(LIGHT, CURVED, TIP(-44,-20), -10,-70, 56,-46, 62,20, 16,52, -24,26, -16,-14, TIP(16,-12), -10,-36)}},
    [RS_MOTIF_BLAST] = {{
        FACET(DARK, EDGED, 0,-100, 14,-44, 48,-84, 38,-28, 98,-42, 56,-6, 104,6, 0,14, -104,6, -56,-6, -94,-48,
              -38,-28, -52,-88, -14,-44),
        FACET(MID, FLAT, 0,-80, 11,-32, 37,-62, 28,-18, 74,-28, 42,-2, 72,5, 0,11, -72,5, -42,-2, -70,-32, -28,-18,
              -39,-64, -11,-32),
        FACET(LIGHT, FLAT, 0,-52, 8,-20, 23,-36, 19,-9, 44,-14, 26,4, 0,8, -26,4, -42,-16, -19,-9, -24,-38, -8,-20)}},
    [RS_MOTIF_BUBBLE] = {{
        FACET(LIGHT, EDGED | CURVED, DISC(0, 0, 100)),
        FACET(MID, CURVED, DISC(-4, 4, 78)),
        FACET(WHITE, CURVED, DISC(32, -34, 24))}},
    [RS_MOTIF_CHEVRON] = {{
        FACET(DARK, EDGED, 0,-60, 100,14, 100,60, 0,-12, -100,60, -100,14),
        FACET(MID, FLAT, 0,-60, 100,14, 100,46, 0,-26, -100,46, -100,14),
        FACET(LIGHT, FLAT, 0,-60, 100,14, 100,30, 0,-42, -100,30, -100,14)}},
    [RS_MOTIF_CHIP] = {{
        FACET(MID, EDGED, 0,-100, 48,-6, 6,90, -46,22),
        FACET(LIGHT, FLAT, 0,-100, 48,-6, 6,90)}},
    [RS_MOTIF_COLUMN] = {{
        FACET(DARK, CURVED, TIP(-15,-100), TIP(15,-100), TIP(22,0), 14,5, -14,5, TIP(-22,0)),
        FACET(MID, CURVED, TIP(-12,-100), TIP(12,-100), TIP(18,0), 11,4, -11,4, TIP(-18,0)),
        FACET(LIGHT, CURVED, TIP(-7,-100), TIP(7,-100), TIP(11,0), 7,2, -7,2, TIP(-11,0))}},
    [RS_MOTIF_COMET] = {{
        FACET(DARK, EDGED | CURVED, 46,-20, 46,20, 16,48, -30,48, TIP(-104,50), TIP(-66,24), -100,24, TIP(-170,2),
              -110,-14, TIP(-74,-20), TIP(-116,-46), -30,-48, 16,-48),
        FACET(MID, CURVED, 40,-16, 40,16, 14,38, -26,36, TIP(-68,34), TIP(-46,16), TIP(-122,2), TIP(-50,-16),
              TIP(-76,-32), -26,-38, 14,-38),
        FACET(LIGHT, CURVED, 32,-12, 32,12, 10,26, -24,22, TIP(-76,0), -24,-22, 10,-26)}, 12},
    [RS_MOTIF_CRESCENT] = {{
        FACET(DARK, EDGED | CURVED, TIP(-74,-100), 4,-84, 50,-14, 32,66, TIP(-56,100), -10,50, -2,-12, -26,-68),
        FACET(MID, CURVED, TIP(-74,-100), 4,-84, 50,-14, 32,66, TIP(-56,100), -2,54, 10,-12, -18,-72),
        FACET(LIGHT, CURVED, TIP(-74,-100), 4,-84, 50,-14, 32,66, TIP(-56,100), 14,60, 28,-14, -8,-78)}},
    [RS_MOTIF_CROSS] = {{
        FACET(MID, EDGED, -34,-100, 34,-100, 34,-34, 100,-34, 100,34, 34,34, 34,100, -34,100, -34,34, -100,34,
              -100,-34, -34,-34),
        FACET(LIGHT, FLAT, -14,-86, 24,-86, 24,-24, 86,-24, 86,14, 24,14, 24,76, -14,76, -14,14, -76,14, -76,-24,
              -14,-24)}},
    [RS_MOTIF_CRYSTAL] = {{
        FACET(DARK, EDGED, -11,2, -17,-52, 0,-100, 16,-58, 11,2, 0,5),
        FACET(MID, FLAT, -4,4, -7,-55, 0,-100, 16,-58, 11,2, 0,5),
        FACET(LIGHT, FLAT, 5,3, 5,-60, 0,-100, 16,-58, 11,2),
        FACET(WHITE, FLAT, -7,-55, 0,-100, 5,-60)}},
    [RS_MOTIF_DROP] = {{
        FACET(MID, EDGED | CURVED, TIP(0,-100), 24,-40, 66,20, 44,84, -44,84, -66,20, -24,-40),
        FACET(LIGHT, CURVED, OVAL(20, 26, 16, 26))}},
    [RS_MOTIF_FEATHER] = {{
        FACET(WHITE, EDGED | CURVED, TIP(14,-100), 40,-54, TIP(34,-14), TIP(18,-4), TIP(32,2), 22,44, TIP(-2,62),
              TIP(-2,100), TIP(-9,100), TIP(-8,60), -32,30, TIP(-32,-14), TIP(-16,-12), TIP(-28,-32), -18,-72),
        FACET(DARK, CURVED, TIP(10,-76), 0,0, TIP(-2,100), TIP(-9,100), -9,0)}},
    [RS_MOTIF_FLAKE] = {{
        FACET(LIGHT, EDGED, -10,-17, -8,-38, -33,-68, -8,-62, 0,-106, 8,-62, 33,-68, 8,-38, 10,-17, 29,-26, 42,-63,
              50,-38, 92,-53, 58,-24, 75,-5, 37,-12, 20,0, 37,12, 75,5, 58,24, 92,53, 50,38, 42,63, 29,26, 10,17,
              8,38, 33,68, 8,62, 0,106, -8,62, -33,68, -8,38, -10,17, -29,26, -42,63, -50,38, -92,53, -58,24, -75,5,
              -37,12, -20,0, -37,-12, -75,-5, -58,-24, -92,-53, -50,-38, -42,-63, -29,-26),
        FACET(MID, FLAT, 0,-16, 14,-8, 14,8, 0,16, -14,8, -14,-8)}},
    [RS_MOTIF_FLAME] = {{
        FACET(DARK, EDGED | CURVED, -30,22, -60,-20, TIP(-44,-78), TIP(-24,-52), -22,-94, TIP(14,-130), 10,-90,
              TIP(30,-58), TIP(46,-80), 60,-20, 30,22),
        FACET(MID, CURVED, -22,18, -44,-16, TIP(-34,-48), TIP(-16,-32), -14,-68, TIP(2,-94), 12,-50, 46,-20, 24,18),
        FACET(LIGHT, CURVED, -14,14, -24,-12, TIP(2,-52), 26,-12, 14,14)}, 13},
    [RS_MOTIF_FLASK] = {{
        FACET_OF(WOOD, MID, EDGED, -20,-122, 20,-122, 16,-90, -16,-90),
        FACET_OF(STEEL, MID, EDGED | CURVED, TIP(-32,-98), TIP(32,-98), TIP(22,-84), TIP(22,-44), 76,-14, 72,62, 0,86,
                 -72,62, -76,-14, TIP(-22,-44), TIP(-22,-84)),
        FACET(MID, CURVED, TIP(-62,2), -20,-10, 20,10, TIP(62,-4), 62,56, 0,76, -62,56),
        FACET(INK, CURVED, DISC(-17, 30, 11)),
        FACET(INK, CURVED, DISC(17, 30, 11)),
        FACET(INK, FLAT, -16,48, 16,48, 12,60, -12,60)}},
    [RS_MOTIF_FUNNEL] = {{
        FACET(DARK, EDGED | CURVED, TIP(-2,2), -2,-20, -26,-48, -30,-72, TIP(-54,-92), -36,-106, 36,-106, TIP(54,-92),
              28,-68, 16,-42, 18,-18),
        FACET(MID, CURVED, TIP(-2,2), 4,-20, -14,-48, -16,-72, TIP(-36,-92), TIP(54,-92), 28,-68, 16,-42, 18,-18),
        FACET(LIGHT, CURVED, OVAL(0, -94, 53, 10)),
        FACET(DARK, CURVED, OVAL(0, -95, 42, 6))}, 3},
    [RS_MOTIF_GASH] = {{
        FACET(DARK, EDGED | CURVED, TIP(-14,-100), 20,-44, 22,36, TIP(-8,100), 0,36, -2,-44),
        FACET(LIGHT, CURVED, TIP(-14,-100), 17,-44, 19,36, TIP(-8,100), 7,36, 5,-44)}},
    [RS_MOTIF_JAW] = {{
        FACET_OF(BONE, MID, EDGED, -92,-12, -74,52, -54,-16, -40,16, -27,-24, -14,10, 0,-26, 14,10, 27,-24, 40,16,
                 54,-16, 74,52, 92,-12, 60,-44, -60,-44),
        FACET_OF(BONE, DARK, FLAT, -92,-12, -74,52, -76,-20),
        FACET_OF(BONE, DARK, FLAT, 54,-16, 74,52, 68,-24),
        FACET(DARK, EDGED | CURVED, TIP(-104,2), -92,-46, -40,-68, 40,-68, 92,-46, TIP(104,2), 70,-22, 0,-34, -70,-22),
        FACET(MID, CURVED, TIP(-98,-16), -84,-46, -38,-64, 38,-64, 84,-46, TIP(98,-16), 66,-34, 0,-46, -66,-34)}},
    [RS_MOTIF_LEAF] = {{
        FACET(DARK, EDGED | CURVED, TIP(0,-100), 60,-30, 44,50, TIP(0,80), -44,50, -60,-30),
        FACET(MID, CURVED, TIP(0,-100), 60,-30, 44,50, TIP(0,80), -8,0),
        FACET(LIGHT, CURVED, TIP(0,-70), 8,0, TIP(0,100), -10,0)}},
    [RS_MOTIF_ORB] = {{
        FACET(DARK, EDGED | CURVED, DISC(0, 0, 100)),
        FACET(MID, CURVED, DISC(6, -6, 82)),
        FACET(LIGHT, CURVED, DISC(14, -14, 50))}},
    [RS_MOTIF_PLATE] = {{
        FACET(DARK, EDGED, -100,0, -50,-87, 50,-87, 100,0, 50,87, -50,87),
        FACET(LIGHT, FLAT, -50,-87, 50,-87, 100,0, 50,87),
        FACET(MID, FLAT, -74,0, -37,-64, 37,-64, 74,0, 37,64, -37,64),
        FACET(DARK, CURVED, TIP(-30,-34), TIP(0,-42), TIP(30,-34), 32,18, TIP(0,46), -32,18)}},
    [RS_MOTIF_POOL] = {{
        FACET(MID, EDGED | CURVED, 108,10, 70,50, 66,96, 0,84, -64,104, -76,44, -112,0, -74,-44, -60,-98, 0,-82,
              70,-100, 72,-40),
        FACET(DARK, CURVED, OVAL(-2, 4, 76, 68)),
        FACET(LIGHT, CURVED, OVAL(34, -40, 20, 10))}, 3},
    [RS_MOTIF_PUFF] = {{
        FACET(DARK, EDGED | CURVED, TIP(-52,-30), -50,-84, 10,-92, TIP(36,-52), 90,-56, 106,0, TIP(72,24), 70,74, 16,80,
              TIP(-6,56), -44,86, -84,56, TIP(-72,26), -110,6, -96,-36),
        FACET(MID, CURVED, TIP(-44,-24), -44,-80, 8,-88, TIP(34,-48), 86,-52, 100,-4, TIP(60,14), 48,54, TIP(-2,32),
              -44,54, TIP(-52,8), -86,-6, -80,-30),
        FACET(LIGHT, CURVED, TIP(-30,-48), -20,-80, 16,-74, TIP(26,-42), 70,-46, TIP(82,-14), 50,-30, TIP(14,-24),
              0,-58)}},
    [RS_MOTIF_ROCK] = {{
        FACET(DARK, EDGED, -96,-10, -54,-76, 20,-94, 84,-48, 98,22, 46,84, -44,80),
        FACET(MID, FLAT, -66,-22, -54,-76, 20,-94, 84,-48, 98,22, 40,48, -26,36),
        FACET(LIGHT, FLAT, -54,-76, 20,-94, 84,-48, 44,-14, -14,-30)}},
    [RS_MOTIF_RUNES] = {{
        FACET(LIGHT, EDGED | CURVED | LINE, DISC(0, 0, 100)),
        FACET(MID, EDGED | CURVED | LINE, DISC(0, 0, 76)),
        FACET(LIGHT, EDGED | LINE, 76,0, 0,76, -76,0, 0,-76),
        FACET(LIGHT, EDGED | LINE, 54,54, -54,54, -54,-54, 54,-54)}},
    [RS_MOTIF_SIGIL] = {{
        FACET(DARK, EDGED | CURVED, DISC(0, 0, 88)),
        FACET(LIGHT, CURVED | LINE, DISC(0, 0, 84)),
        FACET(LIGHT, EDGED | LINE, 0,112, -66,-91, 107,35, -107,35, 66,-91),
        FACET(INK, CURVED, DISC(0, 0, 54)),
        FACET_OF(BONE, MID, CURVED, -42,-14, -28,-46, 28,-46, 42,-14, 38,12, TIP(20,20), TIP(20,42), TIP(-20,42),
                 TIP(-20,20), -38,12),
        FACET(INK, CURVED, TIP(-30,-18), TIP(-5,-6), -12,10, -32,4),
        FACET(INK, CURVED, TIP(30,-18), TIP(5,-6), 12,10, 32,4),
        FACET(INK, FLAT, 0,8, 6,20, -6,20),
        FACET(INK, FLAT, -10,43, -8,28, -5,43, 5,43, 8,28, 10,43)}},
    [RS_MOTIF_SLAB] = {{
        FACET(DARK, EDGED, -36,4, -32,-70, -14,-100, 26,-86, 38,-58, 34,4, 0,9),
        FACET(MID, FLAT, -10,8, -10,-64, 38,-58, 34,4, 0,9),
        FACET(LIGHT, FLAT, -32,-70, -14,-100, 26,-86, 38,-58, -10,-64),
        FACET(DARK, FLAT, 36,-40, 14,-32, 18,-20, 4,-10, 10,-22, 6,-37)}},
    [RS_MOTIF_SNORE] = {{
        FACET(LIGHT, EDGED, -70,-80, 70,-80, 70,-44, -14,44, 70,44, 70,80, -70,80, -70,44, 14,-44, -70,-44)}},
    [RS_MOTIF_SPIKE] = {{
        FACET(DARK, EDGED, -100,0, 44,-6, 36,-15, 100,0, 36,15, 44,6),
        FACET(MID, FLAT, -100,0, 44,-6, 36,-15, 100,0, 42,7, 46,2),
        FACET(LIGHT, FLAT, -100,0, 44,-6, 36,-15, 100,0)}},
    [RS_MOTIF_SPLAT] = {{
        FACET(DARK, FLAT, 104,0, 62,22, 78,66, 30,56, 4,104, -22,58, -74,72, -60,24, -106,-4, -58,-26, -70,-72,
              -22,-56, 0,-102, 26,-56, 76,-68, 60,-22),
        FACET(MID, CURVED, DISC(0, 0, 44))}},
    [RS_MOTIF_STAR] = {{
        FACET(MID, EDGED, 0,-100, 29,-40, 95,-31, 48,15, 59,81, 0,50, -59,81, -48,15, -95,-31, -29,-40),
        FACET(LIGHT, FLAT, 0,-100, 29,-40, 95,-31, 0,0)}},
    [RS_MOTIF_SWOOSH] = {{
        FACET(MID, EDGED | CURVED, TIP(-84,-16), -116,2, -60,28, 50,28, 112,6, TIP(96,-12), 84,4, 40,12, -56,12,
              -98,-2),
        FACET(LIGHT, CURVED, TIP(-90,6), -50,22, 50,22, 106,4, TIP(96,-12), 84,4, 40,12, -56,12)}},
    [RS_MOTIF_TWINKLE] = {{
        FACET(MID, EDGED, 0,-100, 22,-22, 80,0, 22,22, 0,100, -22,22, -80,0, -22,-22),
        FACET(LIGHT, FLAT, 0,-70, 14,-14, 52,0, 14,14, 0,70, -14,14, -52,0, -14,-14)}},
    [RS_MOTIF_WAVE] = {{
        FACET(DARK, EDGED | CURVED, TIP(-120,2), -76,-14, -54,-70, -10,-106, 42,-96, 60,-64, TIP(42,-48), 34,-66, 8,-62,
              0,-34, 20,-8, TIP(64,2), 0,8, -70,7),
        FACET(MID, CURVED, TIP(-120,2), -76,-14, -54,-70, -10,-106, 42,-96, 60,-64, TIP(42,-48), 36,-76, -4,-76,
              -20,-36, -10,-8, TIP(14,3), -60,5),
        FACET(LIGHT, CURVED, TIP(-66,-6), -48,-26, -38,-66, TIP(-6,-86), -32,-60, -42,-22),
        FACET(LIGHT, CURVED, TIP(-40,-2), -28,-22, -26,-54, TIP(-6,-74), -21,-50, -23,-18),
        FACET(WHITE, EDGED | CURVED, TIP(-46,-76), -34,-102, TIP(-18,-100), -4,-114, TIP(12,-104), 32,-110, TIP(40,-95),
              62,-92, TIP(59,-75), 72,-60, TIP(56,-54), 52,-38, TIP(41,-48), 34,-60, TIP(43,-68), 26,-68, TIP(26,-82),
              8,-76, TIP(2,-90), -22,-78),
        FACET(WHITE, EDGED | CURVED, TIP(10,3), 12,-12, TIP(28,-7), 40,-18, TIP(50,-6), 68,-10, TIP(72,3), 40,7)}, 2},
    [RS_MOTIF_ZIGZAG] = {{
        FACET(MID, EDGED, 30,-100, 8,-22, 52,-22, -30,100, -8,14, -52,14),
        FACET(LIGHT, FLAT, 30,-100, -2,-10, 34,-10, -30,100, 2,2, -32,2)}},
};
// clang-format on
