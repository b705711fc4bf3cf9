//! When a run is out of time. One that may have to build gets longer.

use std::path::Path;
use std::time::Duration;

use walkdir::WalkDir;

const SHORTEST_BUILD: Duration = Duration::from_secs(30);
const LONGEST_BUILD: Duration = Duration::from_secs(600);
/// A build that has written nothing for this long is taken to be over.
const QUIET_TIME: Duration = Duration::from_secs(20);

pub(super) struct Deadline<'a> {
    time: Duration,
    builds_in: Option<&'a Path>,
}

impl<'a> Deadline<'a> {
    pub fn new(time: Duration, builds_in: Option<&'a Path>) -> Self {
        Self { time: builds_in.map_or(time, |_| time.max(SHORTEST_BUILD)), builds_in }
    }

    pub fn has_passed(&mut self, elapsed: Duration) -> bool {
        if (self.time..LONGEST_BUILD).contains(&elapsed) && self.builds_in.is_some_and(is_written) {
            self.time = LONGEST_BUILD.min(elapsed + QUIET_TIME / 2);
        }
        elapsed >= self.time
    }
}

fn is_written(folder: &Path) -> bool {
    let age = |entry: walkdir::DirEntry| entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    WalkDir::new(folder).into_iter().flatten().filter_map(age).any(|age| age < QUIET_TIME)
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_build_has_time_while_it_writes_but_not_for_ever() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("built");
        let file = std::fs::File::create(&path).unwrap();
        let has_passed = |builds_in, seconds| {
            Deadline::new(Duration::from_secs(1), builds_in)
                .has_passed(Duration::from_secs(seconds))
        };
        assert!(has_passed(None, 1));
        assert!(!has_passed(Some(&path), 599) && has_passed(Some(&path), 600));
        file.set_modified(SystemTime::now() - 2 * QUIET_TIME).unwrap();
        assert!(!has_passed(Some(&path), 29) && has_passed(Some(&path), 30));
    }
}
