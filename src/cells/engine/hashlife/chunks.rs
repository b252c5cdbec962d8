//! A list that grows without copying, so that its peak memory is what it holds.

const CHUNK: usize = 1 << 12;

#[derive(Default)]
pub struct Chunks<T> {
    chunks: Vec<Box<[T; CHUNK]>>,
    pub len: u32,
}

/// For a loop: it stays in registers, where the list's own fields would be read again after every store.
#[derive(Clone, Copy)]
pub struct Items<'a, T>(&'a [Box<[T; CHUNK]>]);

impl<'a, T> Items<'a, T> {
    #[inline(always)]
    pub fn at(&self, index: u32) -> &'a T {
        &self.0[index as usize / CHUNK][index as usize % CHUNK]
    }
}

impl<T: Copy + Default> Chunks<T> {
    #[inline(always)]
    pub fn items(&self) -> Items<'_, T> {
        Items(&self.chunks)
    }

    #[inline(always)]
    pub fn at(&self, index: u32) -> &T {
        self.items().at(index)
    }

    #[inline(always)]
    pub fn at_mut(&mut self, index: u32) -> &mut T {
        &mut self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        if (self.len as usize).is_multiple_of(CHUNK) {
            self.add_chunk();
        }
        *self.at_mut(self.len) = item;
        self.len += 1;
    }

    #[cold]
    fn add_chunk(&mut self) {
        self.chunks.extend(vec![T::default(); CHUNK].try_into().ok());
    }

    pub fn bytes(&self) -> usize {
        self.len as usize * size_of::<T>()
    }

    pub fn truncate(&mut self, len: u32) {
        self.len = len;
        self.chunks.truncate((len as usize).div_ceil(CHUNK));
    }
}
