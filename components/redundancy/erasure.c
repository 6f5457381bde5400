/* Reed-Solomon over a Cauchy matrix, every square part of which can be inverted. */
#include <isa-l/erasure_code.h>
#include <opalite/redundancy.h>
#include <string.h>

enum { LIMIT = OPL_STRIPE_LIMIT, TABLE_SIZE = 32 };

typedef struct question {
    opl_stripe shape;
    int wanted, given[LIMIT];
} question;

struct erasure {
    int64_t set, losses;
    question last; /* which the tables answer */
    unsigned char tables[LIMIT * TABLE_SIZE];
};

static const mca_param params[] = {
    MCA_PARAM(struct erasure, set, MCA_INT, "8", .min = "2", .max = "64",
              .help = "How many nodes protect each other"),
    MCA_PARAM(struct erasure, losses, MCA_INT, "1", .min = "1", .max = "63",
              .help = "How many nodes of a set may be lost"),
    {0},
};

static mca_status open_erasure(mca_module *module, mca_error *error)
{
    const struct erasure *self = module->self;
    if (self->losses < self->set)
        return MCA_OK;
    return mca_error_set(error, MCA_ERR_PARAM,
                         "no set of %d nodes survives the loss of %d: raise "
                         "redundancy_erasure_set, or lower redundancy_erasure_losses",
                         (int)self->set, (int)self->losses);
}

static opl_stripe stripe(void *data, int nodes)
{
    const struct erasure *self = data;
    int width = nodes < self->set ? nodes : (int)self->set;
    int parity = self->losses < width ? (int)self->losses : width - 1;
    return (opl_stripe){width - parity, parity};
}

/* The wanted row of the matrix, times the inverse of the given rows. */
static bool make_tables(struct erasure *self, const question *asked)
{
    int data = asked->shape.data;
    unsigned char matrix[LIMIT * LIMIT];
    unsigned char given[LIMIT * LIMIT];
    unsigned char inverse[LIMIT * LIMIT];
    gf_gen_cauchy1_matrix(matrix, data + asked->shape.parity, data);
    for (int row = 0; row < data; row++)
        memcpy(&given[row * data], &matrix[asked->given[row] * data], (size_t)data);
    if (gf_invert_matrix(given, inverse, data))
        return false;

    unsigned char factors[LIMIT] = {0};
    for (int column = 0; column < data; column++)
        for (int i = 0; i < data; i++)
            factors[column] ^= gf_mul(matrix[asked->wanted * data + i], inverse[i * data + column]);
    ec_init_tables(data, 1, factors, self->tables);
    self->last = *asked;
    return true;
}

static mca_status compute(void *data, opl_stripe shape, const int *given, const void *const *blocks,
                          int wanted, void *block, size_t size, mca_error *error)
{
    struct erasure *self = data;
    question asked = {.shape = shape, .wanted = wanted};
    memcpy(asked.given, given, (size_t)shape.data * sizeof *given);
    if (memcmp(&asked, &self->last, sizeof asked) != 0 && !make_tables(self, &asked))
        return mca_error_set(error, MCA_ERR_ARGUMENT, "it was given one block twice");

    unsigned char *out = block;
    ec_encode_data((int)size, shape.data, 1, self->tables, (unsigned char **)blocks, &out);
    return MCA_OK;
}

static const opl_redundancy_ops ops = {.stripe = stripe, .compute = compute};

MCA_COMPONENT(redundancy, erasure, .interface = OPL_REDUNDANCY_INTERFACE, .version = OPL_RELEASE,
              .summary = "Reed-Solomon parity across a set of nodes, with ISA-L", .priority = 50,
              .flags = MCA_CHECKPOINTABLE, .instance_size = sizeof(struct erasure),
              .params = params, .open = open_erasure, MCA_OPS(ops));
