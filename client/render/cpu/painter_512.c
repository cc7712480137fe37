#define RS_PAINT rs_paint_512
#include "render/cpu/painter.inc"
