//! Timing two things in turns.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// The median time of each, over turns of a few milliseconds.
pub fn race<T>(first: impl Fn() -> T, second: impl Fn() -> T) -> [Duration; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..15 {
        for (contender, times) in [&first as &dyn Fn() -> T, &second].into_iter().zip(&mut times) {
            let (started, mut runs) = (Instant::now(), 0);
            while started.elapsed() < Duration::from_millis(10) {
                black_box(contender());
                runs += 1;
            }
            times.push(started.elapsed() / runs);
        }
    }
    times.map(|mut times| {
        times.sort();
        times[times.len() / 2]
    })
}

/// Prints the second time over the first.
pub fn report(name: &str, [first, second]: [Duration; 2]) {
    println!(
        "  {name:10}{second:>10.2?} / {first:>10.2?} = {:7.2}",
        second.div_duration_f64(first)
    );
}
