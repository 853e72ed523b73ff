#!/bin/bash
# Node Kayles on every connected graph of so many vertices, as a Slurm job array. Each task makes its
# own share of the graphs with nauty's geng, which Debian calls nauty-geng:
#
#     sbatch --array=1-100 --cpus-per-task=8 graphs.sbatch 11
#     cat graphs-11-*.txt
#
# If tasks are cancelled or run out of time, submit the same array again: finished shares are kept.
#
#SBATCH --job-name=graphs
#SBATCH --array=1-4
#SBATCH --time=04:00:00
#SBATCH --output=graphs-%A-%a.log
set -euo pipefail
vertices=${1:?give the number of vertices} share=$SLURM_ARRAY_TASK_ID shares=$SLURM_ARRAY_TASK_MAX
file=graphs-$vertices-$share-of-$shares.txt
[[ ! -e $file ]] || exit 0
"${GENG:-geng}" -qc "$vertices" "$((share - 1))/$shares" |
    "${NIMBER:-nimber}" solve -r node-kayles --graphs - --value --time-limit 0 \
        --threads "${SLURM_CPUS_PER_TASK:-1}" >"$file.part"
mv "$file.part" "$file"
