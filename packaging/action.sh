#!/usr/bin/env bash
# The last step of action.yml. Its inputs come as variables, so that none is ever read as a command.
set -euo pipefail

flags=("--fail-on=$INPUT_FAIL_ON" "--timeout=$INPUT_TIMEOUT" --files-from=-)
[[ $INPUT_SKIP_OTHER_FORMATS != true ]] || flags+=(--skip-other-formats)
[[ -z $INPUT_POLICY ]] || flags+=("--policy=$INPUT_POLICY")
while IFS= read -r pattern; do
    [[ -z $pattern ]] || flags+=("--exclude=$pattern")
done <<<"$INPUT_EXCLUDE"

# The runner obeys lines of the log that look like its commands, and a file's name or text could spell one.
token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
echo "::stop-commands::$token"
status=0
"$TONGS" scan "${flags[@]}" <<<"$INPUT_PATHS" || status=$?
if [[ -n $INPUT_SARIF_FILE ]]; then
    # A checkout may have a link of that name, which must not be written through.
    rm -f -- "$INPUT_SARIF_FILE"
    report=$(mktemp)
    "$TONGS" scan --sarif "${flags[@]}" <<<"$INPUT_PATHS" >"$report" || status=$?
    mv -- "$report" "$INPUT_SARIF_FILE"
fi
echo "::$token::"
exit "$status"
