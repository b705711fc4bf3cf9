#![no_main]

use std::time::{Duration};

use engine::{Days, Provenance};

// Whatever is read must read the same once it is written back as clean text.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let clean = |bytes: &[u8], taken_as| {
        let provenance = Provenance { taken_as, named: None };
        let read = Days::ALL.read(bytes, provenance, &|| Duration::ZERO).ok()?;
        Some((read.input.day, read.input.puzzle.text()?))
    };
    if let Some((day, text)) = clean(bytes, None) {
        // The day is given, since the clean form of a tiny scan could be taken for answers.
        assert_eq!(clean(text.as_bytes(), Some(day)).map(|(_, text)| text), Some(text));
    }
});
