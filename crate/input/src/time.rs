//! The time of day, as people type it alone or after a date.

pub(crate) const SECONDS_IN_DAY: u64 = 86_400;
const SECONDS_IN_HOUR: u32 = 3600;

/// The seconds since midnight, from such as `21:30`, `2026-12-25T21:30:05Z`, `9:30 pm`, `21h30` or a Unix time.
/// A time zone is ignored.
pub fn time_of_day(text: &str) -> Option<u32> {
    on_clock(text).or_else(|| of_unix_time(text))
}

fn on_clock(text: &str) -> Option<u32> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let mut marks = text.match_indices([':', 'h']).map(|(at, _)| at);
    let mark = marks.find(|&at| text[..at].ends_with(is_digit))?;
    let before = &text[..mark];
    let hour: u32 = before[before.trim_end_matches(is_digit).len()..].parse().ok()?;
    let after = text[mark + 1..].to_ascii_lowercase();
    let mut parts = after.split(':').map(|part| part.get(..2).and_then(|digits| digits.parse::<u32>().ok()));
    let minute = parts.next().flatten().unwrap_or(0);
    let second = parts.next().flatten().unwrap_or(0);
    let hour = match (after.contains("am"), after.contains("pm")) {
        (true, _) => hour % 12,
        (_, true) => hour % 12 + 12,
        _ => hour,
    };
    (hour < 24).then(|| hour * SECONDS_IN_HOUR + minute * 60 + second)
}

/// It counts seconds in ten digits, or milliseconds in thirteen.
fn of_unix_time(text: &str) -> Option<u32> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let seconds: u64 = text.get(..10).filter(|_| digits == 10 || digits == 13)?.parse().ok()?;
    Some((seconds % SECONDS_IN_DAY) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_past_nine_in_the_evening_has_many_spellings() {
        for text in ["21:30", "2026-12-25T21:30:00Z", "12/25/26 9:30 PM", "25 déc. 2026, 21h30", "1798234200"] {
            assert_eq!(time_of_day(text), Some(21 * 3600 + 30 * 60), "{text}");
        }
        assert_eq!(time_of_day("12:05:09 am"), Some(309));
        assert_eq!(time_of_day("2026-12-25"), None);
        assert_eq!(time_of_day("March 4th 2026"), None);
    }
}
