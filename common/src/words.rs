//! Putting a count into words, such as "12,345 states", for captions and reports.

/// The `count` with commas, and the `noun` in singular or plural: "1 state" or "12,345 states".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count.to_string()), if count == 1 { "" } else { "s" })
}

/// A whole number's `digits`, with commas between the thousands.
pub fn grouped(mut digits: String) -> String {
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

#[cfg(test)]
mod tests {
    #[test]
    fn counts_are_grouped_in_thousands() {
        let words = [1, 999, 1000, 12_345_678].map(|count| super::counted(count, "state"));
        assert_eq!(words, ["1 state", "999 states", "1,000 states", "12,345,678 states"]);
    }
}
