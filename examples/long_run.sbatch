#!/bin/bash
# One long run on Slurm. Before its time is up, it saves its checkpoint and queues itself again:
#
#     sbatch --cpus-per-task=2 long_run.sbatch 0.106.nim period -r 0.106 --json
#
# The first argument names the checkpoint, and the rest go to nimber. The answer is in the log.
# A job that could save nothing new fails instead, since the next would only do the same.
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

# A missing checkpoint has no checksum.
checksum() { cksum "$checkpoint" 2>/dev/null; }

stop_and_requeue() {
    kill -TERM "$run"
    wait "$run"
    local status=$?
    ((status == 128 + 15)) || exit "$status" # it had ended by itself
    if [[ $(checksum) == "$before" ]]; then
        echo "$checkpoint has gained nothing, so the job is not queued again" >&2
        exit 1
    fi
    scontrol requeue "$SLURM_JOB_ID"
    exit
}

before=$(checksum)
# A shell runs a trap only between commands, or during a wait.
"${NIMBER:-nimber}" "$@" --checkpoint "$checkpoint" --threads "${SLURM_CPUS_PER_TASK:-1}" &
run=$!
trap stop_and_requeue USR1
# At a cancel the job must outlast the save.
trap 'kill -TERM $run; wait $run; exit' TERM
wait $run
