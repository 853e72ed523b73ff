#!/bin/bash
# A survey as a Slurm job array. Each task does one shard, on all the cores that it is given:
#
#     sbatch --array=1-8 --cpus-per-task=4 survey.sbatch 0.xxx 4.xx --to 2^24 --time-limit 600
#     cat shard-*.jsonl >survey.jsonl
#
# The arguments go to nimber. If tasks are cancelled or run out of time, submit the same array
# again: each does only what its file lacks. To submit only some, give the whole number in SHARDS,
# as in "SHARDS=8 sbatch --array=3,5 ...".
#
#SBATCH --job-name=survey
#SBATCH --array=1-4
#SBATCH --time=01:00:00
#SBATCH --output=survey-%A-%a.log
set -eu
shard=$SLURM_ARRAY_TASK_ID shards=${SHARDS:-$SLURM_ARRAY_TASK_MAX}
exec "${NIMBER:-nimber}" survey --shard "$shard/$shards" -o "shard-$shard-of-$shards.jsonl" \
    --threads "${SLURM_CPUS_PER_TASK:-1}" "$@"
