/* Layers, and components that select their own framework. */
#include "test/support/support.h"

typedef struct large {
    int64_t words[4];
} large;

/* Each takes its instance in another way. */
typedef struct sum_ops {
    int (*add)(void *self, int number);
    large (*spread)(void *self);
    double (*last)(int a, double b, int c, int d, int e, int f, void *self, int on_stack);
    int (*by_module)(const mca_module *module);
    int (*selfless)(const int *number);
    void (*absent)(void *self);
    const char *label;
    uint64_t limit;
} sum_ops;

static const mca_framework sum =
    MCA_FRAMEWORK(sum, .interface = {1, 0, 0}, .ops_size = sizeof(sum_ops));

typedef struct state {
    int64_t number;
    bool fails;
    mca_module *inner;
} state;

static const mca_param params[] = {
    MCA_PARAM(state, number, MCA_INT, "7", .help = "A number"),
    MCA_PARAM(state, fails, MCA_BOOL, "no", .help = "Whether to fail in open"),
    {0},
};

static int add_own(void *self, int number)
{
    return number + (int)((state *)self)->number;
}

static large spread_own(void *self)
{
    return (large){{0, 0, 0, ((state *)self)->number}};
}

static double last_own(int a, double b, int c, int d, int e, int f, void *self, int on_stack)
{
    return b + add_own(self, a + c + d + e + f + on_stack);
}

static int by_module_own(const mca_module *module)
{
    return add_own(module->self, 0);
}

static int selfless_own(const int *number)
{
    return *number;
}

static int add_inner(void *self, int number)
{
    const mca_module *inner = ((state *)self)->inner;
    return ((const sum_ops *)inner->ops)->add(inner->self, number);
}

static int add_twice(void *self, int number)
{
    return 2 * add_inner(self, number);
}

static int add_one_more(void *self, int number)
{
    return 1 + add_inner(self, number);
}

static mca_status on_open(mca_module *module, mca_error *error)
{
    state *self = module->self;
    mca_log(module, MCA_LOG_INFO, "opens");
    if (self->fails)
        return mca_error_set(error, MCA_ERR_IO, "told to fail");
    return module->inner ? mca_need(module, "sum", &self->inner, error) : MCA_OK;
}

static void on_close(mca_module *module)
{
    mca_module_close(module->inner); /* which must do nothing */
    mca_log(module, MCA_LOG_INFO, "closes");
}

static mca_status select_own_framework(mca_module *module, mca_error *error)
{
    state *self = module->self;
    mca_selection selection = {.size = sizeof selection,
                               .settings = self->fails ? STRINGS("sum_own_fails=1") : NULL};
    return mca_select_with(module->context, &sum, &selection, &self->inner, error);
}

static const sum_ops whole = {add_own,      spread_own, last_own, by_module_own,
                              selfless_own, NULL,       "text",   42};
static const sum_ops doubling = {add_twice};
static const sum_ops raising = {add_one_more};

#define SUM(name, ...)                                                               \
    MCA_COMPONENT(sum, name, .interface = {1, 0, 0}, .instance_size = sizeof(state), \
                  .params = params, __VA_ARGS__)
SUM(a, .priority = 20, .open = on_open, .close = on_close, MCA_OPS(whole));
SUM(b, .priority = 10, MCA_OPS(whole));
SUM(twice, .priority = 99, .flags = MCA_LAYER, .open = on_open, .close = on_close,
    MCA_OPS(doubling));
SUM(more, .flags = MCA_LAYER, .open = on_open, .close = on_close, MCA_OPS(raising));
SUM(bare, .flags = MCA_LAYER);
SUM(own, .priority = -1, .open = select_own_framework, MCA_OPS(doubling));
SUM(ownlayer, .flags = MCA_LAYER, .open = select_own_framework, MCA_OPS(doubling));

static mca_context *open_context(const char *const *defaults)
{
    const mca_component *builtins[] = {&mca1_sum_a_descriptor,        &mca1_sum_b_descriptor,
                                       &mca1_sum_twice_descriptor,    &mca1_sum_more_descriptor,
                                       &mca1_sum_bare_descriptor,     &mca1_sum_own_descriptor,
                                       &mca1_sum_ownlayer_descriptor, NULL};
    mca_context *context;
    OK(mca_context_open(MCA_OPTIONS(.project = "p", .config_dir = ".",
                                    .frameworks = (const mca_framework *[]){&sum, NULL},
                                    .builtins = builtins, .defaults = defaults, .log = log_line),
                        &context, &failure));
    return context;
}

static int add_to(const mca_module *module, int number)
{
    return ((const sum_ops *)module->ops)->add(module->self, number);
}

/* Settings, and what adding 1 gives; or a part of the error. */
static const struct {
    const char *settings[3];
    int result;
    const char *error;
} rows[] = {
    {{"sum_base_layers="}, 8},
    {{"sum_base_layers=twice,more"}, 18},
    {{"sum_base_layers=more, bare, twice"}, 17},
    {{"sum_base_layers=twice,twice"}, 32},
    {{"sum_base_layers=twice", "sum=b"}, 16},
    {{"sum_base_layers=twice", "sum_a_fails=1"}, 16},
    {{"sum_base_layers=ownlayer"}, 16},
    {{"sum_own_priority=50"}, 16},
    {{"sum_own_priority=50", "sum=own"}, 0, "make it an MCA_LAYER"},
    {{"sum_own_priority=50", "sum_own_fails=1"}, 0, "nested past the limit"},
    {{"sum=twice"}, 0, "it is a layer: name it in sum_base_layers"},
    {{"sum=^a,b,own"}, 0, "twice is excluded: a layer"},
    {{"sum_base_layers=a"}, 0, "names a (from the program), which is not a layer"},
    {{"sum_base_layers=twic"}, 0, "no component is named \"twic\" (from the program)"},
    {{"sum_base_layers=twice,more", "sum_twice_fails=1"},
     0,
     "sum/twice was asked for (from the program), but it failed: told to"},
    {{"sum_base_layers=twice", "sum_twice_number=x"}, 0, "sum_twice_number: \"x\" is not"},
};

TEST_EACH(each_stack_of_layers_is_as_documented, LENGTH(rows))
{
    mca_context *context = open_context(rows[_i].settings);
    mca_module *best;
    mca_status status = mca_select(context, &sum, NULL, &best, &failure);
    if (rows[_i].error) {
        ck_assert_int_ne(status, MCA_OK);
        HAS(failure.message, rows[_i].error);
    } else {
        OK(status);
        ck_assert_int_eq(add_to(best, 1), rows[_i].result);
    }
    mca_context_close(context);
}

TEST(what_a_layer_leaves_out_reaches_the_inner_instance)
{
    mca_context *context = open_context(STRINGS("sum_base_layers=twice,bare", "sum_a_number=100"));
    mca_module *best;
    OK(mca_select(context, &sum, context, &best, &failure));
    const sum_ops *ops = best->ops;
    ck_assert_str_eq(best->component->name, "a");
    ck_assert_ptr_eq(best->host, context);
    ck_assert_int_eq(ops->spread(best->self).words[3], 100);
    ck_assert_double_eq(ops->last(1, 0.5, 2, 3, 4, 5, best->self, 6), 121.5);
    ck_assert_int_eq(ops->by_module(best), 100);
    ck_assert_int_eq(ops->selfless(&(int){3}), 3);
    ck_assert(!ops->absent);
    ck_assert_str_eq(ops->label, "text");
    ck_assert_uint_eq(ops->limit, 42);
    mca_context_close(context);
}

TEST_EACH(layers_open_outwards_and_close_inwards, 3)
{
    mca_context *context =
        open_context(STRINGS("sum_base_layers=twice,more", "sum=a", "sum_base_verbose=info"));
    mca_module *best;
    OK((_i == 2 ? mca_select_shared : mca_select)(context, &sum, NULL, &best, &failure));
    HAS(logged, "sum/a: opens\nsum/more: opens\nsum/twice: opens\n");
    if (_i == 1)
        mca_module_close(best);
    mca_context_close(context);
    HAS(logged, "sum/twice: closes\nsum/twice: closed\nsum/more: closes\nsum/more: closed\nsum/a: "
                "closes\n");
}

TEST(each_of_several_winners_has_its_own_layers)
{
    mca_context *context = open_context(STRINGS("sum_base_layers=twice", "sum_b_number=2"));
    mca_module *first;
    OK(mca_select_all(context, &sum, NULL, &first, &failure));
    ck_assert_int_eq(add_to(first, 0), 14);
    ck_assert_int_eq(add_to(first->next, 0), 4);
    mca_module_close(first->next);
    ck_assert_ptr_null(first->next);
    mca_context_close(context);
}

TEST(the_limit_of_what_is_passed_on_is_a_clear_error_and_is_given_back)
{
    enum { LEFT_OUT = 4, LIMIT = 1024 };
    mca_context *context = open_context(STRINGS("sum_base_layers=twice"));
    mca_module *newest = NULL;
    mca_module *refused;
    for (int i = 0; i < LIMIT / LEFT_OUT; i++)
        HOLDS(!mca_select(context, &sum, NULL, &newest, &failure));
    FAILS(mca_select(context, &sum, NULL, &refused, &failure), MCA_ERR_PARAM, "1024 operations");
    mca_module_close(newest);
    OK(mca_select(context, &sum, NULL, &newest, &failure));
    mca_context_close(context);
}

TEST(the_override_file_can_forbid_a_layer)
{
    write_file("p-mca-params-override.conf", "sum = ^twice\n");
    mca_context *context = open_context(STRINGS("sum_base_layers=twice"));
    mca_module *best;
    FAILS(mca_select(context, &sum, NULL, &best, &failure), MCA_ERR_PARAM, "the override file");
    mca_context_close(context);
}
