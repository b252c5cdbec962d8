//! What can be set in a world, and the checks on it.

use super::chance::Odds;
use super::size::Size;
use crate::format::Decimal;
use crate::format::{Packer, Unpacker, damaged};
use crate::message::Result;
use crate::rule::{Neighbourhood, Rule, RuleBook, Transitions};
use crate::scan::excerpt;
use std::rc::Rc;

/// The unit of a number from 0 to 1 that the page shows as a percentage.
pub const SHARE: &str = "%";

#[derive(Clone, Copy)]
pub struct Parameter {
    pub key: &'static str,
    pub label: &'static str,
    pub meaning: &'static str,
    pub kind: Kind,
    /// Millionths for a number, the place of a choice, or the bits of a [`PackedRule`].
    pub default: i64,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// It shapes the start, and cannot change during a run.
    Start,
    /// It shapes the start of an invention, which starts again at once when it changes.
    Layout,
    /// It can change during a run, and affects what follows.
    Run,
    /// It only chooses colours, so a change to it is no part of the timeline.
    Colouring,
}

/// A parameter, by its place, and a value for it.
#[derive(Clone, Copy, PartialEq)]
pub struct Setting {
    pub parameter: usize,
    pub value: i64,
}

impl Setting {
    pub fn write(self, out: &mut Packer) {
        out.number(self.parameter as u64).signed(self.value);
    }

    pub fn read(from: &mut Unpacker) -> Result<Self> {
        Ok(Self { parameter: from.number_up_to(u8::MAX.into())? as usize, value: from.signed()? })
    }
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// With a step of 1 or more, only whole numbers are allowed.
    Number {
        min: Decimal,
        max: Decimal,
        step: Decimal,
        unit: &'static str,
    },
    /// The key and the label of each option.
    Choice(&'static [(&'static str, &'static str)]),
    Rule,
}

/// A B/S rule: bit n is birth with n neighbours, and bit 9 + n survival.
#[derive(Clone, Copy)]
pub struct PackedRule(pub u32);

impl PackedRule {
    pub const fn new(birth: u16, survival: u16) -> Self {
        Self(birth as u32 | (survival as u32) << 9)
    }

    fn parse(text: &str) -> Result<Option<Self>> {
        let rule = Rule::parse(text, &RuleBook::default())?;
        let is_plain = rule.grid.is_unbounded() && rule.family.neighbourhood() == Neighbourhood::Moore;
        let counts = rule.as_two_state().filter(|_| is_plain).and_then(Transitions::counts);
        Ok(counts.map(|(birth, survival)| Self::new(birth, survival)))
    }

    fn rule(self) -> Rule {
        let transitions = Transitions::totalistic(Neighbourhood::Moore, self.0 as u16 & 511, (self.0 >> 9) as u16);
        Rule::two_state(transitions)
    }
}

impl Parameter {
    /// `texts` are the label and the meaning; `range` is the least, the most and the slider's step.
    pub const fn number(
        key: &'static str,
        default: f64,
        range: [f64; 3],
        unit: &'static str,
        texts: [&'static str; 2],
    ) -> Self {
        let min = Decimal::nearest(range[0]);
        let max = Decimal::nearest(range[1]);
        let step = Decimal::nearest(range[2]);
        Self::new(key, Decimal::nearest(default).0, Kind::Number { min, max, step, unit }, texts)
    }

    pub const fn share(key: &'static str, default: f64, most: f64, texts: [&'static str; 2]) -> Self {
        Self::number(key, default, [0.0, most, if most > 0.2 { 0.01 } else { 0.001 }], SHARE, texts)
    }

    /// The first option is the default.
    pub const fn choice(
        key: &'static str,
        options: &'static [(&'static str, &'static str)],
        texts: [&'static str; 2],
    ) -> Self {
        Self::new(key, 0, Kind::Choice(options), texts)
    }

    pub const fn rule(default: PackedRule) -> Self {
        let texts = [text!("Rule"), text!("The neighbour counts for birth (B) and survival (S).")];
        Self::new("rule", default.0 as i64, Kind::Rule, texts)
    }

    pub const fn width(default: f64) -> Self {
        Self::side("width", default, text!("Width"))
    }

    pub const fn height(default: f64) -> Self {
        Self::side("height", default, text!("Height"))
    }

    const fn side(key: &'static str, default: f64, label: &'static str) -> Self {
        Self::number(key, default, [8.0, 2048.0, 1.0], text!("cells"), [label, ""]).at_start()
    }

    const fn new(key: &'static str, default: i64, kind: Kind, [label, meaning]: [&'static str; 2]) -> Self {
        Self { key, label, meaning, kind, default, role: Role::Run }
    }

    pub const fn at_start(mut self) -> Self {
        self.role = Role::Start;
        self
    }

    pub const fn for_colouring(mut self) -> Self {
        self.role = Role::Colouring;
        self
    }

    pub fn allows(&self, value: i64) -> bool {
        match self.kind {
            Kind::Number { min, max, step, .. } => {
                (min.0..=max.0).contains(&value) && (step.0 < Decimal::ONE || value % Decimal::ONE == 0)
            }
            Kind::Choice(options) => (0..options.len() as i64).contains(&value),
            Kind::Rule => (0..1 << 18).contains(&value),
        }
    }

    pub fn read(&self, text: &str) -> Result<i64> {
        let key = self.key;
        let text = text.trim_ascii();
        let value = match self.kind {
            Kind::Number { .. } => Decimal::parse(text).map(|number| number.0),
            Kind::Choice(options) => options.iter().position(|option| option.0 == text).map(|place| place as i64),
            Kind::Rule => PackedRule::parse(text)?.map(|counts| counts.0.into()),
        };
        let text = excerpt(text);
        value.filter(|&value| self.allows(value)).ok_or_else(|| match self.kind {
            Kind::Number { min, max, step, .. } if step.0 >= Decimal::ONE => {
                error!("“{0}” must be a whole number from {1} to {2}, not “{3}”.", key, min, max, text)
            }
            Kind::Number { min, max, .. } => {
                error!("“{0}” must be a number from {1} to {2}, not “{3}”.", key, min, max, text)
            }
            Kind::Choice(options) => {
                error!(
                    "“{0}” must be one of {1}, not “{2}”.",
                    key,
                    options.iter().map(|o| o.0).collect::<Vec<_>>().join(", "),
                    text
                )
            }
            Kind::Rule => error!("A world takes a plain B/S rule, such as B3/S23 or B36/S23, not “{0}”.", text),
        })
    }

    pub fn write(&self, value: i64) -> String {
        match self.kind {
            Kind::Number { .. } => Decimal(value).to_string(),
            Kind::Choice(options) => options[value as usize].0.into(),
            Kind::Rule => PackedRule(value as u32).rule().to_string(),
        }
    }
}

/// A value for each of a world's parameters.
#[derive(Clone)]
pub struct Settings {
    pub parameters: Rc<[Parameter]>,
    pub values: Vec<i64>,
}

impl Settings {
    pub fn new(parameters: &[Parameter]) -> Self {
        Self { parameters: parameters.into(), values: parameters.iter().map(|parameter| parameter.default).collect() }
    }

    /// Each is a parameter's key and its value as a person would type it.
    pub fn with(mut self, typed: &[(String, String)]) -> Result<Self> {
        for (key, value) in typed {
            let place = self.find(key)?;
            self.values[place] = self.parameters[place].read(value)?;
        }
        Ok(self)
    }

    /// For a setting from a link or a save, which can hold anything.
    pub fn check(&self, setting: Setting) -> Result<Setting> {
        let is_allowed =
            self.parameters.get(setting.parameter).is_some_and(|parameter| parameter.allows(setting.value));
        is_allowed.then_some(setting).ok_or_else(damaged)
    }

    pub fn set(&mut self, setting: Setting) -> Result<()> {
        self.check(setting).map(|Setting { parameter, value }| self.values[parameter] = value)
    }

    /// The place of the parameter that a person named.
    pub fn find(&self, key: &str) -> Result<usize> {
        let keys = self.parameters.iter().map(|parameter| parameter.key);
        keys.clone().position(|known| known == key).ok_or_else(|| {
            error!(
                "This world has no parameter “{0}”. Its parameters are: {1}.",
                excerpt(key),
                keys.collect::<Vec<_>>().join(", ")
            )
        })
    }

    fn value(&self, key: &str) -> i64 {
        let place = self.parameters.iter().position(|parameter| parameter.key == key);
        self.values[place.expect("a model reads only the parameters that it declares")]
    }

    pub fn number(&self, key: &str) -> f64 {
        Decimal(self.value(key)).value()
    }

    pub fn size(&self) -> Size {
        Size { width: self.number("width") as usize, height: self.number("height") as usize }
    }

    pub fn odds(&self, key: &str) -> Odds {
        Odds::new(self.number(key))
    }

    pub fn choice(&self, key: &str) -> usize {
        self.value(key) as usize
    }

    pub fn rule(&self) -> PackedRule {
        PackedRule(self.value("rule") as u32)
    }
}
