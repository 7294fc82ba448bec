//! Draws one of several values, each with its own chance, in about constant time.

/// With this many shortcuts for each value, a draw seldom has to look past the first that it tries.
const SHORTCUTS_PER_VALUE: usize = 16;
const MOST_SHORTCUTS: usize = 1 << 14;
const DRAWS: f64 = u32::MAX as f64 + 1.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ticket<T> {
    pub value: T,
    pub chance: f64,
    /// The highest draw that picks it.
    last_draw: u32,
}

/// A higher draw picks a later value, so that two lotteries that are nearly alike give nearly the same results.
#[derive(Clone, Debug)]
pub(crate) struct Lottery<T> {
    pub tickets: Vec<Ticket<T>>,
    /// For each equal share of the draws, the first ticket that it reaches.
    shortcuts: Vec<u32>,
}

impl<T: Copy> Lottery<T> {
    /// The chances add up to 1.
    pub fn new(chances: impl IntoIterator<Item = (T, f64)>) -> Self {
        let mut tickets = Vec::new();
        let mut total = 0.0;
        for (value, chance) in chances.into_iter().filter(|(_, chance)| *chance > 0.0) {
            total += chance;
            tickets.push(Ticket { value, chance, last_draw: (total * DRAWS) as u32 });
        }
        if let Some(last) = tickets.last_mut() {
            last.last_draw = u32::MAX;
        }
        let count = (SHORTCUTS_PER_VALUE * tickets.len()).min(MOST_SHORTCUTS) as u64;
        let mut shortcuts = Vec::with_capacity(count as usize);
        for (index, ticket) in tickets.iter().enumerate() {
            shortcuts.resize(share_of(ticket.last_draw, count) + 1, index as u32);
        }
        Self { tickets, shortcuts }
    }

    #[inline]
    pub fn pick(&self, draw: u32) -> T {
        let mut index = self.shortcuts[share_of(draw, self.shortcuts.len() as u64)] as usize;
        while self.tickets[index].last_draw < draw {
            index += 1;
        }
        self.tickets[index].value
    }
}

/// Which of `count` equal shares of the draws holds `draw`.
#[inline]
fn share_of(draw: u32, count: u64) -> usize {
    ((u64::from(draw) * count) >> u32::BITS) as usize
}
