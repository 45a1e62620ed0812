#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((&choices, text)) = data.split_first_chunk() {
        amdlit_fuzz::run_mc(choices, &[], text);
    }
});
