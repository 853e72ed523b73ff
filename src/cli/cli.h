/* The commands of nimber, and the headers that they use. They see the library through its public
 * headers alone. */
#ifndef NIMBER_CLI_H
#define NIMBER_CLI_H

#include "compute.h"
#include "failure.h"
#include "job.h"
#include "json.h"
#include "output.h"
#include "print.h"

result run_solve(job *j);
result solve_graphs(job *j);
result run_moves(job *j);
result run_play(job *j);
result run_values(job *j);
result run_period(job *j);
result run_quotient(job *j);
result run_losses(job *j);
result run_survey(job *j);
result run_plot(job *j);
result run_graph(job *j);
result run_rules(job *j);

/* What a survey shares with period and quotient. */

/* The work of seeking a period up to --to, for a nim_period. */
nim_status seek_period(job *j, void *user);

/* The pattern that the values computed so far follow, if they are all held and prove none. It gets
 * a time limit of its own. */
nim_period conjecture_of(job *j, const nim_period *proved);

/* The keys of each command's object, without braces. */
void write_period(FILE *out, const job *j, const nim_period *proved, const nim_period *seen);
void write_quotient(FILE *out, const job *j, const nim_quotient *q);

#endif
