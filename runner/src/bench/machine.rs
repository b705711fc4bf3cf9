//! What the timings were taken on.

use std::process::Command;
use std::{env, fmt, fs};

use common::VectorLevel;
use engine::words::printable;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Machine {
    pub processor: String,
    pub vector_level: String,
}

impl Machine {
    pub fn detect(level: VectorLevel) -> Self {
        let processor = processor().filter(|name| !name.trim().is_empty());
        let processor =
            processor.unwrap_or_else(|| format!("unnamed {} processor", env::consts::ARCH));
        Self { processor: processor.trim().to_owned(), vector_level: level.name().to_owned() }
    }

    /// Two processors with no name may well differ.
    pub fn is_surely(&self, other: &Self) -> bool {
        self == other && !self.processor.starts_with("unnamed")
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, vector level {}", printable(&self.processor), printable(&self.vector_level))
    }
}

fn processor() -> Option<String> {
    match env::consts::OS {
        "macos" => {
            let sysctl = Command::new("sysctl").args(["-n", "machdep.cpu.brand_string"]).output();
            String::from_utf8(sysctl.ok()?.stdout).ok()
        }
        "windows" => env::var("PROCESSOR_IDENTIFIER").ok(),
        _ => described_in(&fs::read_to_string("/proc/cpuinfo").ok()?),
    }
}

/// From Linux's `cpuinfo`. On Arm that has no name, but codes for the maker and each kind of core.
fn described_in(info: &str) -> Option<String> {
    let values = |field: &str| {
        let fields = info.lines().filter_map(|line| line.split_once(':'));
        fields.filter(|(name, _)| name.trim() == field).map(|(_, value)| value.trim()).collect_vec()
    };
    let (names, makers, cores) =
        (values("model name"), values("CPU implementer"), values("CPU part"));
    let Some(maker) = makers.first() else { return names.first().map(|&name| name.to_owned()) };
    let board = values("Model").first().map_or(String::new(), |board| format!(" in {board}"));
    Some(format!("Arm implementer {maker}, part {}{board}", cores.iter().unique().join(" and ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arm_processor_is_named_by_its_codes() {
        let core =
            |part| format!("processor\t: 0\nCPU implementer\t: 0x41\nCPU part\t: {part}\n\n");
        let info = ["0xd05", "0xd05", "0xd0b"].map(core).concat() + "Model\t: A Board\n";
        assert_eq!(
            described_in(&info).unwrap(),
            "Arm implementer 0x41, part 0xd05 and 0xd0b in A Board"
        );
        assert_eq!(described_in("model\t: 1\nmodel name\t: Abacus\n").unwrap(), "Abacus");
        assert_eq!(described_in(""), None);
    }
}
