//! What a Cargo project needs in order to work in another place.

use std::fs;
use std::path::Path;

/// A build that is kept in one of these would be left with a generated input built in.
pub(super) const BUILD_FOLDERS: [&str; 3] =
    ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"];

/// Whether a source has its project's path built in. Cargo does not notice when that changes.
pub(super) fn must_be_rebuilt(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending == "rs")
        && fs::read_to_string(file).is_ok_and(|text| text.contains("CARGO_MANIFEST_"))
}
