//! Noticing an input that is unlike real ones, which may be the whole reason for a rejected answer.

use engine::Input;

/// A warning for the user if `input` is not shaped like a real puzzle input, as when a download was
/// cut short. `None` if it looks real, is the puzzle's example, or is a small test.
pub fn oddity(input: &Input) -> Option<String> {
    let (known, size) = (mistakes::known(&*input.puzzle)?, input.puzzle.size()?);
    let reason = known.unreal_size().or_else(|| known.unfairness())?;
    (input.puzzle.text()? != input.day.example()?.text && !is_a_small_test(input)).then(|| {
        format!(
            "This input, of size {size}, is neither the example nor of a real shape: {reason}. \
             If it should be your puzzle input, download it again: that may be the whole bug."
        )
    })
}

/// Whether `input` is like the small tests that `check` writes: smaller than any real input, and
/// *fair*, which means that it has all else that real inputs have in common.
pub fn is_a_small_test(input: &Input) -> bool {
    let (Some(known), Some(size)) = (mistakes::known(&*input.puzzle), input.puzzle.size()) else {
        return false;
    };
    let real = mistakes::fair_inputs(input.day).map_or(&[][..], |it| it.sizes().real);
    real.iter().all(|real| size.width + size.height < real.width + real.height)
        && known.unreal_size().is_some()
        && known.unfairness().is_none()
}
