//! From a pattern to HashLife's nodes, and back.

use super::{EMPTY, HashLife, Id};
use crate::engine::{Outcome, Run};
use crate::pattern::{Node, Pattern};
use rustc_hash::FxHashMap;

impl HashLife {
    pub fn load(&mut self, pattern: &Pattern) -> Run {
        self.root = EMPTY;
        self.max_exponent = u32::MAX;
        self.pins.clear();
        self.exported.clear();
        self.store.refresh_indexes(&|| false);
        let mut root = self.import(pattern.root(), &mut FxHashMap::default());
        if root.is_none() {
            *self = Self::new(self.kernel.clone(), &self.family, self.memory_limit);
            root = self.import(pattern.root(), &mut FxHashMap::default());
        }
        self.root = root.ok_or(Outcome::OutOfMemory)?;
        self.level = pattern.level();
        self.layers = [self.root, EMPTY];
        Ok(())
    }

    /// None if the memory runs out.
    fn import<'a>(&mut self, node: &'a Node, seen: &mut FxHashMap<u64, (&'a Node, Id)>) -> Option<Id> {
        if node.is_empty() {
            return Some(EMPTY);
        }
        // Most files give equal leaves a node each, so those are known by their cells.
        let is_leaf = !node.planes().is_empty();
        let key = if is_leaf { Some(node.content_hash()) } else { node.is_shared().then_some(node.id() as u64) };
        if let Some(&(other, known)) = key.and_then(|key| seen.get(&key))
            && (other.id() == node.id() || is_leaf && other.planes() == node.planes())
        {
            return Some(known);
        }
        let id = if is_leaf {
            self.base.pack(&mut self.store.leaves, &mut self.store.branches, node)
        } else {
            let mut children = [EMPTY; 4];
            for (id, child) in children.iter_mut().zip(node.children()) {
                *id = self.import(child, seen)?;
            }
            self.store.branches.join(&children)
        };
        if let Some(key) = key {
            seen.insert(key, (node, id));
        }
        (!self.is_full()).then_some(id)
    }

    pub fn pattern(&mut self) -> Pattern {
        // What was exported long ago is mostly gone from the pattern.
        if self.exported.len() > self.export_size * 4 {
            self.exported.clear();
        }
        let is_fresh = self.exported.is_empty();
        let root = self.export(self.root, self.level);
        if is_fresh {
            self.export_size = self.exported.len() + 256;
        }
        Pattern::from_root(self.level, root).unwrap_or_default()
    }

    fn export(&mut self, id: Id, level: u32) -> Node {
        if id == EMPTY {
            return Node::EMPTY;
        }
        if let Some(known) = self.exported.get(&id) {
            return known.clone();
        }
        let node = if level == Node::LEAF_LEVEL {
            self.base.unpack(&self.store.leaves, &self.store.branches, id)
        } else {
            let children = self.store.branches.children(id);
            Node::branch_from(&mut |quarter| self.export(children[quarter], level - 1))
        };
        self.exported.insert(id, node.clone());
        node
    }
}
