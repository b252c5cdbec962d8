//! Sets of counts, as inclusive spans.

use crate::scan::Scan;

pub type Spans = Vec<(u32, u32)>;

pub fn holds(spans: &[(u32, u32)], count: u32) -> bool {
    spans.iter().any(|&(low, high)| (low..=high).contains(&count))
}

/// Takes `label` and then a list such as `4-7,9,11..12`, which may be empty.
pub fn eat_spans(rest: &mut &str, label: &str) -> Option<Spans> {
    rest.eat(label).then_some(())?;
    let narrow = |count: u64| u32::try_from(count).unwrap_or(u32::MAX);
    let mut spans = Spans::new();
    while let Some(from) = rest.number() {
        let to = if rest.eat("..") || rest.eat("-") { rest.number()? } else { from };
        spans.push((narrow(from), narrow(to)));
        if matches!(rest.as_bytes(), [b',', b'0'..=b'9', ..]) {
            rest.eat(",");
        }
    }
    Some(spans)
}

/// The counts up to `most` that the spans hold once `lowered`, as sorted spans that do not touch.
pub fn merged(spans: &[(u32, u32)], most: u32, lowered: u32) -> Spans {
    let mut opened = vec![0i32; (most + lowered) as usize + 3];
    for &(from, to) in spans {
        opened[from as usize] += 1;
        opened[to as usize + 1] -= 1;
    }
    let mut merged = Spans::new();
    let mut depth = 0;
    for (count, change) in (0..=most + lowered).zip(opened) {
        depth += change;
        let Some(count) = count.checked_sub(lowered).filter(|_| depth > 0) else { continue };
        match merged.last_mut() {
            Some((_, to)) if *to + 1 == count => *to = count,
            _ => merged.push((count, count)),
        }
    }
    merged
}

/// Each count taken from `most`.
pub fn mirrored(spans: &[(u32, u32)], most: u32) -> Spans {
    spans.iter().rev().map(|&(from, to)| (most - to, most - from)).collect()
}

/// The counts up to `most` that some sorted spans leave out.
pub fn gaps(spans: &[(u32, u32)], most: u32) -> Spans {
    let mut gaps = Spans::new();
    let mut next = 0;
    for &(from, to) in spans.iter().chain(&[(most + 1, most + 1)]) {
        if from > next {
            gaps.push((next, from - 1));
        }
        next = to + 1;
    }
    gaps
}
