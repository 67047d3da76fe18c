#!/usr/bin/env bash
# libraries survey [NAME...] | test: lists the libraries' classes again, or scans files that they write
source "$(dirname "$0")/lib/common.sh"
source "$(dirname "$0")/lib/libraries.sh"
cd "$root"

case ${1:-} in
survey) program=(tools/list_library_classes.py "${@:2}") ;;
test) program=(tools/unittests.py tests/libraries) ;;
*) die "give survey or test" ;;
esac

choose_libraries_python
build_release
build_python
PYTHONPATH=$build/python TONGS=$build/tongs exec "${python[@]}" "${program[@]}"
