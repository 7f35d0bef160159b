#!/usr/bin/env bash
# Runs nnconform as a Slurm job array, merges the shards, and exits with the gate's status.
#
#   examples/ci/slurm.sh SHARDS BASELINE FOLDER [run options]
#   SBATCH_PARTITION=npu examples/ci/slurm.sh 16 my_driver.txt results --driver ./my_plugin.so
#
# Start it on a login node. The nodes must share this folder, FOLDER and the program, which is
# $NNCONFORM if that is set. sbatch takes its own options from SBATCH_* variables.
#
#SBATCH --job-name=nnconform
#SBATCH --requeue
set -euo pipefail

nnconform=${NNCONFORM:-nnconform}

# One task of the array. If Slurm requeues it, it goes on where it stopped.
if [[ ${1-} == --task ]]; then
  folder=$2
  shift 2
  status=0
  "$nnconform" run "$@" --jobs "${SLURM_CPUS_ON_NODE:-1}" --resume \
    --shard "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_MAX" \
    --json "$folder/shard-$SLURM_ARRAY_TASK_ID.json" || status=$?
  # Cases that fail are for the gate to judge.
  exit $((status == 1 ? 0 : status))
fi

if (($# < 3)); then
  echo "usage: $0 SHARDS BASELINE FOLDER [run options]" >&2
  exit 2
fi
shards=$1 baseline=$2 folder=$3
shift 3
if [[ ! -r $baseline ]]; then
  echo "$0: cannot read the baseline $baseline" >&2
  exit 2
fi

# A new folder each time, so that no shard of an earlier run is taken for one of this run.
mkdir -p "$folder" && parts=$(mktemp -d "$folder/shards.XXXXXX") || exit 2

# A task that dies leaves no results file, and merge then names its shard.
sbatch --wait --array="1-$shards" --open-mode=append --output="$parts/shard-%a.log" \
  "$0" --task "$parts" "$@" || echo "$0: not every task ended well; see $parts/*.log" >&2

exec "$nnconform" merge "$parts"/shard-*.json --baseline "$baseline" \
  --json "$folder/results.json" --junit "$folder/junit.xml" --html "$folder/report.html"
