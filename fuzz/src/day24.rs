#![no_main]

#[path = "../../runner/tests/cli/oracle.rs"]
mod oracle;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    oracle::check(&day24_blizzard::BlizzardBasin, bytes);
});
