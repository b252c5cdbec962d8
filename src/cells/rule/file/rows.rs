//! A rule table as it is written, and what its variables and symmetries stand for.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StateSet([u64; 4]);

impl StateSet {
    pub fn of(states: &[u8]) -> Self {
        let mut set = Self::default();
        for &state in states {
            set.0[usize::from(state / 64)] |= 1 << (state % 64);
        }
        set
    }

    pub fn has(&self, state: u8) -> bool {
        self.0[usize::from(state / 64)] >> (state % 64) & 1 == 1
    }

    pub fn add(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word |= other;
        }
    }

    pub fn covers(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(word, other)| other & !word == 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Symmetry {
    pub rotations: usize,
    pub reflects: bool,
    pub permutes: bool,
}

/// The middle, the neighbours and the result, each as an index into the table's sets.
pub type Entries = [u16; 10];

#[derive(Debug, PartialEq)]
pub struct WrittenRow {
    pub entries: Entries,
    /// For each variable that appears twice, a bit for each of its places, and its index among the table's variables.
    /// The first takes its next value soonest.
    pub bound: Vec<(u16, u16)>,
}

#[derive(Debug, PartialEq)]
pub struct Table {
    pub states: u16,
    /// For each question that a tree asks, which of a row's neighbours answers it.
    pub questions: &'static [Option<usize>],
    pub symmetry: Symmetry,
    /// The first sets hold one state each, in order.
    pub sets: Vec<StateSet>,
    /// The values of each variable in the order written, which decides between those of a bound one.
    pub variables: Vec<Vec<u8>>,
    /// The first that matches decides; if none does, the cell stays as it is.
    pub rows: Vec<WrittenRow>,
}

/// Is given one thing after another, until it finds what it looks for.
pub type Search<'a, T> = &'a mut dyn FnMut(&T) -> bool;

impl Table {
    pub fn neighbours(&self) -> usize {
        self.questions.iter().flatten().count()
    }

    /// Searches the entries with each choice of `allowed` values for the bound variables, in the order that decides.
    pub fn any_binding(
        &self,
        mut entries: Entries,
        bound: &[(u16, u16)],
        allowed: &StateSet,
        search: Search<Entries>,
    ) -> bool {
        let Some((&(places, variable), others)) = bound.split_last() else { return search(&entries) };
        self.variables[usize::from(variable)].iter().filter(|&&value| allowed.has(value)).any(|&value| {
            (0..entries.len()).filter(|place| places >> place & 1 == 1).for_each(|place| entries[place] = value.into());
            self.any_binding(entries, others, allowed, search)
        })
    }

    /// Searches the neighbours of a row in each of its orientations, apart from those of `permute`.
    pub fn any_orientation(&self, entries: &Entries, search: Search<[u16; 8]>) -> bool {
        let count = self.neighbours();
        let Symmetry { rotations, reflects, .. } = self.symmetry;
        (0..rotations << u8::from(reflects)).any(|orientation| {
            let turn = orientation % rotations * count / rotations;
            let mut neighbours = [0; 8];
            for (place, neighbour) in neighbours[..count].iter_mut().enumerate() {
                let mirrored = if orientation < rotations { place } else { count - place };
                *neighbour = entries[1 + (mirrored + turn) % count];
            }
            search(&neighbours)
        })
    }
}
