#define RS_PAINT rs_paint_256
#include "render/cpu/painter.inc"
