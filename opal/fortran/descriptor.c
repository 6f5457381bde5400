/* Reads a Fortran variable's descriptor, for memory.f90. */
#include <ISO_Fortran_binding.h>
#include <opalite/checkpoint.h>

typedef struct memory {
    void *data;
    size_t element_size, size;
    opl_element_type type;
} memory;

static opl_element_type type_of(const CFI_cdesc_t *variable)
{
    static const struct {
        int theirs;
        opl_element_type ours;
    } types[] = {{CFI_type_int8_t, OPL_INT8},
                 {CFI_type_int16_t, OPL_INT16},
                 {CFI_type_int32_t, OPL_INT32},
                 {CFI_type_int64_t, OPL_INT64},
                 {CFI_type_float, OPL_FLOAT32},
                 {CFI_type_double, OPL_FLOAT64},
                 {CFI_type_float_Complex, OPL_COMPLEX64},
                 {CFI_type_double_Complex, OPL_COMPLEX128}};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++)
        if (types[i].theirs == variable->type)
            return types[i].ours;
    return OPL_BYTES;
}

static bool is_empty(const CFI_cdesc_t *variable)
{
    for (int d = 0; d < variable->rank; d++)
        if (variable->dim[d].extent == 0)
            return true;
    return false;
}

mca_status opl_fortran_locate(const char *name, const CFI_cdesc_t *variable, memory *found,
                              mca_error *error)
{
    *found = (memory){variable->base_addr, variable->elem_len, .type = type_of(variable)};
    if (is_empty(variable))
        return MCA_OK;

    found->size = variable->elem_len;
    for (int d = 0; d < variable->rank; d++) {
        const CFI_dim_t *each = &variable->dim[d];
        if (each->extent < 0)
            return mca_error_set(error, MCA_ERR_ARGUMENT,
                                 "\"%.200s\" is of assumed size: give its bounds, as in a(1:n)",
                                 name);
        if (each->extent > 1 && each->sm != (CFI_index_t)found->size)
            return mca_error_set(error, MCA_ERR_ARGUMENT,
                                 "\"%.200s\" is not contiguous: give the whole array, and leave "
                                 "ghost cells out with opl_checkpoint_protect_array",
                                 name);
        found->size *= (size_t)each->extent;
    }
    return MCA_OK;
}
