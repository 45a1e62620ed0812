//! What llvm-mc has and this crate has not. It is refused by name, so that a test which expects
//! llvm-mc to fail cannot pass by it.

/// Most are those of LLVM's other parts, which llvm-mc takes too. A name that ends in `-` stands
/// for all that begin so.
const OPTIONS: &str = "\
    M aarch64- alloc- allow- amdgpu- arm- as-lex asan- asm-show-inst atomic- attributor- auto- \
    basic- bbsections- bonus- bounds- callsite- cdis cgp- check- chr- codegen- color compress- \
    conditional- consthoist- constraint- crel ctx- debug debug-only debugify- dfa- dfsan- \
    disable- do- dot- dropped- dse- dwarf- dwarf64 eagerly- earlycse- enable- epilogue- exec- \
    extra- fast- fdebug- flat- flattened- float2int- force- forget- forward- freeze- fs- \
    function- fuse- g gcov- global- guard- gvn- hash- help- hints- hoist- hot- hwasan- i2p- icp- \
    indexed- indvars- instcombine- instnamer- instrprof- instrument- interleave- ir- irce- \
    iterative- jump- keep- large- lfi- licm- likely- loop- low- lower- lsr- lv- main- mandatory- \
    mark- masm- matrix- max- mc- mdis memcmp- memop- memprof- min- mips- misched- mno- motorola- \
    msan- n no-pgo-warn-mismatch-comdat-weak non- nsan- offload- opt- output- pgo- pick- pragma- \
    prefer- prefetch- preinline- preserve-ll-uselistorder print- profile- propeller- \
    reassociate- regalloc- replexitval riscv- rotation- runs runtime- sampled- sanitizer- \
    save-temp-labels sbvec- scalable- sched- show-inst show-inst-operands simple- sink- skip- \
    slp- small- spec- speculate- speculative- split- start- stats stop- structurizecfg- switch- \
    tail- time-trace tre- tsan- tysan- unlikely- unroll- unswitch- use- validate- vector- \
    vectorize- vectorizer- verify- view- vp- vplan- x86-";

/// How the names of LLVM's other architectures begin.
const OTHER_ARCHITECTURES: &str = "aarch64 amd64 arc arm avr bpf csky dxil hexagon i386 i486 i586 \
    i686 lanai loongarch m68k mips msp430 nvptx powerpc ppc riscv s390 sparc spir systemz thumb ve \
    wasm x86 xcore xtensa";

pub(super) fn is_unsupported(name: &str) -> bool {
    let mut known = OPTIONS.split_whitespace();
    known.any(|known| name == known || (known.ends_with('-') && name.starts_with(known)))
}

pub(super) fn is_other_architecture(name: &str) -> bool {
    OTHER_ARCHITECTURES.split_whitespace().any(|prefix| name.starts_with(prefix))
}
