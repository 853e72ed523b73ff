#!/bin/bash
# One long run on Slurm. Before its time is up, it saves its checkpoint and queues itself again:
#
#     sbatch --cpus-per-task=2 long_run.sbatch 0.106.nim period -r 0.106 --json
#
# The first argument names the checkpoint, and the rest go to nimber. The answer is in the log.
#
#SBATCH --job-name=long-run
#SBATCH --time=04:00:00
#SBATCH --signal=B:USR1@120
#SBATCH --requeue
#SBATCH --open-mode=append
#SBATCH --output=long-run-%j.log
set -u
checkpoint=$1
shift

# A shell runs a trap only between commands, or during a wait.
"${NIMBER:-nimber}" "$@" --checkpoint "$checkpoint" --threads "${SLURM_CPUS_PER_TASK:-1}" &
run=$!
trap 'kill -TERM $run; wait $run; scontrol requeue "$SLURM_JOB_ID"; exit' USR1
# At a cancel the job must outlast the save.
trap 'kill -TERM $run; wait $run; exit' TERM
wait $run
