#![no_main]

use amdlit_reports::Baseline;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(baseline) = text.parse::<Baseline>() {
        assert_eq!(baseline.to_string().parse().ok(), Some(baseline));
    }
});
