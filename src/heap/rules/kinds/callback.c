/* Rules that a caller's function lists. Nothing is known of them, so they state no trait. */
#include "heap/rules/kind.h"

nim_status nim_rules_from_callback(nim_list_fn list, void *user, nim_convention convention,
                                   const nim_options *options, nim_rules **rules)
{
    NIM_TRY(nim_rules_begin(convention, options, rules));
    (*rules)->list = list;
    (*rules)->user = user;
    nim_status status =
        list ? nim_set_words(*rules, "custom", "move in one row as the custom rules allow")
             : NIM_BAD_INPUT;
    return nim_rules_end(status, rules);
}
