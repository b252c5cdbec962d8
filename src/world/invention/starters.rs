//! The inventions that come with Vivarium. Typed links name them, so a change to one would change what a link gives.

use super::value::Invention;
use rustc_hash::FxHashMap;

/// Each has its name, its text, and the generation at which it sits for its picture.
pub const STARTERS: [(&str, &str, u32); 18] = [
    ("forest-fire", include_str!("starters/forest-fire.world"), 41),
    ("epidemic", include_str!("starters/epidemic.world"), 45),
    ("segregation", include_str!("starters/segregation.world"), 20),
    ("food-chain", include_str!("starters/food-chain.world"), 120),
    ("life", include_str!("starters/life.world"), 60),
    ("oasis", include_str!("starters/oasis.world"), 100),
    ("wolves-and-sheep", include_str!("starters/wolves-and-sheep.world"), 150),
    ("natural-selection", include_str!("starters/natural-selection.world"), 250),
    ("smog", include_str!("starters/smog.world"), 300),
    ("gossip", include_str!("starters/gossip.world"), 30),
    ("sand", include_str!("starters/sand.world"), 40),
    ("traffic", include_str!("starters/traffic.world"), 30),
    ("langtons-ant", include_str!("starters/langtons-ant.world"), 11000),
    ("ants", include_str!("starters/ants.world"), 500),
    ("termites", include_str!("starters/termites.world"), 600),
    ("crystal", include_str!("starters/crystal.world"), 600),
    ("rock-paper-scissors", include_str!("starters/rock-paper-scissors.world"), 120),
    ("zombies", include_str!("starters/zombies.world"), 60),
];

/// The one that has no sentences yet. It opens as a starter does, but is not listed among them.
pub const BLANK: (&str, &str, u32) = ("blank", include_str!("starters/blank.world"), 0);

/// The page's catalogue, from English to the reader's language. A name has `#` before it, on both sides.
pub type Translations = FxHashMap<String, String>;

impl Invention {
    /// Its title in small letters and with hyphens. A starter's name leaves out an apostrophe too, so that it can be typed.
    pub fn world_name(&self) -> String {
        let name = self.title.to_ascii_lowercase().replace(' ', "-");
        let typed = name.replace('’', "");
        if STARTERS.iter().any(|starter| starter.0 == typed) { typed } else { name }
    }

    /// A starter in the reader's language. From then on, its names are their text like any other.
    pub fn translated(mut self, translations: &Translations) -> Self {
        let kinds = self.kinds.iter_mut().map(|kind| &mut kind.name);
        let lands = self.lands.iter_mut().map(|land| &mut land.name);
        let amounts = self.amounts.iter_mut().map(|amount| &mut amount.name);
        let traits = self.traits.iter_mut().map(|it| &mut it.scale.name);
        let sliders = self.sliders.iter_mut().map(|slider| &mut slider.name);
        for name in kinds.chain(lands).chain(amounts).chain(traits).chain(sliders) {
            if let Some(translation) = translations.get(&format!("#{name}")).and_then(|it| it.strip_prefix('#')) {
                *name = translation.into();
            }
        }
        for prose in [&mut self.title, &mut self.about] {
            if let Some(translation) = translations.get(prose).filter(|it| !it.is_empty()) {
                prose.clone_from(translation);
            }
        }
        self
    }
}
