//! Times, counts, ratios and sizes, rounded for reading.

use std::time::Duration;

use common::words::grouped;

/// Formats a `number` of 1 or more to three significant digits, such as "1.25", "12.5" or "125".
fn three_digits(number: f64) -> String {
    let decimals = usize::from(number < 99.95) + usize::from(number < 9.995);
    format!("{number:.decimals$}")
}

/// Formats `number` in the largest of the `units` in which it is at least 1: 1250 with units of ns,
/// µs, ms and s is "1.25 µs". `number` is in the first unit, and each unit is a thousand times the
/// one before.
fn scaled(mut number: f64, units: [&str; 4]) -> String {
    let mut unit = 0;
    while number >= 999.5 && unit + 1 < units.len() {
        (number, unit) = (number / 1000.0, unit + 1);
    }
    format!(
        "{}{}",
        if unit == 0 { format!("{number:.0}") } else { three_digits(number) },
        units[unit]
    )
}

/// Formats a measured time to three significant digits, such as "1.25 ms".
pub fn time(time: Duration) -> String {
    scaled(time.as_nanos() as f64, [" ns", " µs", " ms", " s"])
}

/// Formats a count briefly: 249,999 is "250k".
pub fn count(count: u64) -> String {
    scaled(count as f64, ["", "k", "M", "G"])
}

/// Formats a ratio to three significant digits, such as "45.7×" or "22,900×".
pub fn ratio(ratio: f64) -> String {
    if ratio < 999.5 {
        return three_digits(ratio) + "×";
    }
    let unit = 10_f64.powf(ratio.log10().floor() - 2.0);
    grouped(format!("{:.0}", (ratio / unit).round() * unit)) + "×"
}

/// Formats a number of bytes in mebibytes, such as "12.5 MiB".
pub fn memory(bytes: u64) -> String {
    three_digits(bytes as f64 / f64::from(1 << 20)) + " MiB"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_three_digits() {
        let times =
            [999, 1_000, 99_960, 999_600, 2_345_000_000].map(Duration::from_nanos).map(time);
        assert_eq!(times, ["999 ns", "1.00 µs", "100 µs", "1.00 ms", "2.35 s"]);
        assert_eq!([count(12), count(249_999)], ["12", "250k"]);
        assert_eq!([ratio(1.0), ratio(45.67), ratio(12_345.0)], ["1.00×", "45.7×", "12,300×"]);
    }
}
