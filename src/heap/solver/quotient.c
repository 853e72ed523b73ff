/* The public face of the solver's misere quotient. */
#include "core/config.h"
#include "heap/solver/solver.h"

static const nim_growth *whole(const nim_quotient *quotient)
{
    return (const nim_growth *)quotient;
}

nim_status nim_find_quotient(nim_solver *solver, nim_heap last, const nim_quotient **quotient)
{
    nim_growth *growth = &solver->race.growth;
    nim_status status = NIM_WITH_ROOM(&solver->context, nim_grow(growth, last));
    if (status == NIM_OK) status = nim_quotient_look(growth);
    *quotient = growth->monoid.order > 0 ? &growth->shown : NULL;
    return status;
}

nim_status nim_quotient_element(const nim_quotient *quotient, nim_config config, size_t *element)
{
    if (!nim_covers(whole(quotient), nim_largest_heap(config))) return NIM_BAD_INPUT;
    *element = nim_product_of(whole(quotient), config);
    return NIM_OK;
}

size_t nim_quotient_product(const nim_quotient *quotient, size_t a, size_t b)
{
    return nim_times(&whole(quotient)->monoid, a, b);
}

bool nim_quotient_loses(const nim_quotient *quotient, size_t element)
{
    return nim_loses(&whole(quotient)->monoid, element);
}
