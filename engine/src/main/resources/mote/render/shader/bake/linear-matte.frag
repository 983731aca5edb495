// The same before tone mapping, so that it keeps light above 1.
#define BEFORE_TONE_MAPPING
#include "bake/matte.frag"
