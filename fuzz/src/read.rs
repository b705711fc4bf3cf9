#![no_main]

use std::time::Duration;

use engine::Days;

// Whatever is read must read the same once it is written back as clean text.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let clean = |bytes: &[u8]| {
        let read = Days::ALL.read(bytes, None, &|| Duration::ZERO).ok()?;
        Some(read.input.puzzle.extras().exercise?.text())
    };
    if let Some(text) = clean(bytes) {
        assert_eq!(clean(text.as_bytes()), Some(text));
    }
});
