//! What the timings were taken on.

use std::process::Command;
use std::{env, fmt, fs};

use common::VectorLevel;
use engine::words::printable;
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
        _ => {
            let info = fs::read_to_string("/proc/cpuinfo").ok()?;
            let line = info.lines().find(|line| line.starts_with("model name"))?;
            Some(line.split_once(':')?.1.to_owned())
        }
    }
}
