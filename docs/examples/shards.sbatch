#!/usr/bin/env bash
# Grades a class in shards, from a folder that every node can see, with grade and go on PATH:
#
#   sbatch --wait shards.sbatch submissions.zip --seed 7 --roster roster.csv
#   grade merge shards/* --out grades
#
# For more shards, give sbatch --array=0-N. To repeat some, say how many there are in all:
#
#   SHARDS=4 sbatch --wait --array=2 shards.sbatch submissions.zip --seed 7 --roster roster.csv
#
#SBATCH --job-name=grade
#SBATCH --array=0-3
#SBATCH --cpus-per-task=2
#SBATCH --mem=3G
#SBATCH --time=30
#SBATCH --output=shard-%a.log
set -euo pipefail

exec grade "$@" --shard "$SLURM_ARRAY_TASK_ID/${SHARDS:-$SLURM_ARRAY_TASK_COUNT}" \
  --jobs "${SLURM_CPUS_PER_TASK:-1}" --out "shards/$SLURM_ARRAY_TASK_ID"
