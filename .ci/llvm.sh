# Where LLVM's tests and tools are. Each step that needs them sources this file, so a step also runs
# alone. docs/contributing.md says how to get them and point these variables at them.

# Folders that hold MC/ and FileCheck/ of LLVM's test folder.
: "${LLVM_22_TESTS:=../shared/llvm-22}"
: "${LLVM_23_TESTS:=../shared/llvm-23}"

# Prints the folder of a release's tools.
llvm_bin() {
    printenv "LLVM_$1_BIN" || ../shared/tools/get-llvm "$1"
}

# Whether a release's tools are the very ones that amdlit follows. Packages move on, most of all the
# snapshots of LLVM's main branch, which all have one version number.
is_followed_version() {
    case $1 in
        22) "$(llvm_bin 22)/llvm-mc" --version | grep -q 'version 22\.1\.8' ;;
        23) "$(llvm_bin 23)/llvm-mc" --version | grep -q 'version 23\.1\.4' ;;
        24) sha256sum "$(llvm_bin 24)/../root/usr/lib/llvm-24/bin/llvm-mc" 2>/dev/null | grep -q '^4e1b285a2ff6a9eb' ;;
    esac
}

# `against RELEASE COMMAND...` runs a comparison with that release's tools. Its differences fail the
# step only if the tools are the followed ones.
against() {
    compared=$1
    shift
    "$@" && return
    ! is_followed_version "$compared" &&
        echo "These tools of LLVM $compared are not the ones that amdlit follows, so that fails nothing."
}
