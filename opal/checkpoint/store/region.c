#include "opal/checkpoint/store/region.h"

const char *opl_kind_name(region_kind kind)
{
    static const char *const names[] = {
        [REGION_OWN] = "region",         [REGION_COMMON] = "common region",
        [REGION_ARRAY] = "array",        [REGION_APPENDED] = "protected file",
        [REGION_ROUTED] = "routed file", [REGION_INTERNAL] = "record of Opalite's"};
    return names[kind];
}

bool opl_region_is_sound(region_kind kind, uint64_t size, const array_block *block)
{
    if (kind == REGION_ARRAY)
        return opl_shape_is_sound(&block->shape) &&
               opl_box_bytes(&block->shape, &block->shape.block) == size;
    return kind != REGION_APPENDED || size == sizeof(file_mark);
}
