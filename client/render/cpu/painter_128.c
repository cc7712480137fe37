#define RS_PAINT rs_paint_128
#include "render/cpu/painter.inc"
