#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((&choices, bytes)) = data.split_first_chunk() {
        // Once as machine code, for the decoder, and once as text, for the reader before it.
        let listing: String = bytes.iter().map(|byte| format!("{byte:#04x} ")).collect();
        for text in [listing.as_bytes(), bytes] {
            amdlit_fuzz::run_mc(choices, &["-disassemble"], text);
        }
    }
});
