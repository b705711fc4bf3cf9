//! What the timings were taken on.

use std::{env, fmt};

use common::VectorLevel;
use engine::words::printable;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use sysinfo::{CpuRefreshKind, System};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Machine {
    pub processor: String,
    pub vector_level: String,
}

impl Machine {
    pub fn detect(level: VectorLevel) -> Self {
        let mut system = System::new();
        system.refresh_cpu_list(CpuRefreshKind::nothing());
        let names = system.cpus().iter().map(|cpu| cpu.brand().trim());
        let mut processor = names.filter(|name| !name.is_empty()).unique().join(" and ");
        if processor.is_empty() {
            processor = format!("unnamed {} processor", env::consts::ARCH);
        }
        Self { processor, vector_level: level.name().to_owned() }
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
