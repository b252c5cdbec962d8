//! Opening files, links and worlds, and writing them.

use super::Core;
use super::convert::{ToJs, read, text_of};
use crate::board::Arrival;
use crate::clock::Deadline;
use crate::format::{Options, Reading};
use crate::message::Result;
use crate::save::{self, Opened, Saved, View as SavedView};
use crate::slices::Task;
use js_sys::{Object, Reflect};
use num_bigint::BigInt;
use wasm_bindgen::prelude::*;

record!(impl SavedView { x: BigInt, y: BigInt, zoom: f64 });
record!(from impl SavedView { x, y, zoom });

type TableReading = String;
typescript!(r#"export type TableReading = "grid" | "list";"#);

record! {
    from struct LoadOptions {
        rule: Option<String>,
        reading: Option<TableReading>,
    }
}

type LoadedKind = &'static str;
typescript!(r#"export type LoadedKind = "pattern" | "world" | "rule";"#);

record! {
    struct Loaded {
        kind: LoadedKind,
        /// Of the rule that was added.
        name: String,
        view: Option<SavedView>,
    }
}

fn bytes_of(saved: &Saved, may_compress: bool) -> Vec<u8> {
    if may_compress { saved.to_bytes() } else { saved.to_uncompressed_bytes() }
}

impl Core {
    fn receive(&mut self, loaded: Opened) -> Result<JsValue> {
        self.setup_revision += 1;
        let loaded = match self.board.receive(loaded)? {
            Arrival::Rule(name) => Loaded { kind: "rule", name, view: None },
            Arrival::Content(view) => Loaded {
                kind: if self.board.world_name().is_some() { "world" } else { "pattern" },
                name: String::new(),
                view,
            },
        };
        Ok(loaded.to_js())
    }
}

#[wasm_bindgen]
impl Core {
    /// Takes a file, pasted text or the bytes of `save`. The board does not change until `load` has read it all.
    #[wasm_bindgen(js_name = beginLoad)]
    pub fn begin_load(
        &mut self,
        bytes: Vec<u8>,
        #[wasm_bindgen(unchecked_optional_param_type = "Partial<LoadOptions>")] options: &JsValue,
    ) -> Result<()> {
        let LoadOptions { rule, reading } = read(options)?;
        let reading = reading.map(|reading| if reading == "grid" { Reading::Grid } else { Reading::List });
        let (options, book) = (Options { rule, reading, ..Options::default() }, self.board.book.clone());
        self.loader = Some(Task::new(async move |slices| save::open(bytes, &options, &book, slices).await));
        Ok(())
    }

    /// Gives null while there is more to read.
    #[wasm_bindgen(unchecked_return_type = "Loaded | null")]
    pub fn load(&mut self, milliseconds: f64) -> Result<JsValue> {
        let mut loader = self.loader.take().ok_or_else(|| error!("Cancelled."))?;
        let Some(loaded) = loader.resume(Deadline::after(milliseconds)).transpose()? else {
            self.loader = Some(loader);
            return Ok(JsValue::NULL);
        };
        drop(loader);
        self.receive(loaded)
    }

    #[wasm_bindgen(js_name = loadProgress)]
    pub fn load_progress(&self) -> f64 {
        self.loader.as_ref().map_or(1.0, |task| task.progress().unwrap_or(0.0))
    }

    #[wasm_bindgen(js_name = cancelLoad)]
    pub fn cancel_load(&mut self) {
        self.loader = None;
    }

    /// Takes a whole link, or its fragment.
    #[wasm_bindgen(js_name = openLink, unchecked_return_type = "Loaded")]
    pub fn open_link(&mut self, link: &str) -> Result<JsValue> {
        self.receive(save::read_link(link, &self.board.book)?)
    }

    #[wasm_bindgen(js_name = openWorld, unchecked_return_type = "Loaded")]
    pub fn open_world(
        &mut self,
        name: String,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Record<string, number | string>")] parameters: &JsValue,
    ) -> Result<JsValue> {
        let mut settings = Vec::new();
        if parameters.is_object() {
            for key in Object::keys(parameters.unchecked_ref::<Object>()) {
                settings.push((text_of(&key), text_of(&Reflect::get(parameters, &key).unwrap_or_default())));
            }
        }
        if !seed.is_null_or_undefined() {
            settings.push(("seed".to_owned(), text_of(seed)));
        }
        self.receive(Opened::World { name, settings })
    }

    pub fn export(&mut self, format: &str) -> Result<String> {
        self.board.export(format)
    }

    pub fn save(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "SavedView | null")] view: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "boolean")] may_compress: Option<bool>,
    ) -> Result<Vec<u8>> {
        Ok(bytes_of(&self.board.saved(read(view)?), may_compress != Some(false)))
    }

    /// The board as it was last edited or opened, if it has run on since.
    #[wasm_bindgen(js_name = saveOrigin)]
    pub fn save_origin(&self, may_compress: bool) -> Option<Vec<u8>> {
        self.board.saved_origin().map(|saved| bytes_of(&saved, may_compress))
    }

    /// Lets a save that has just been opened go back as far as the bytes of `saveOrigin`.
    #[wasm_bindgen(js_name = restoreOrigin)]
    pub fn restore_origin(&mut self, bytes: &[u8]) -> Result<()> {
        self.board.restore_origin(bytes)
    }

    /// Whether the board has been edited since time first moved.
    #[wasm_bindgen(js_name = isAmended)]
    pub fn is_amended(&self) -> bool {
        self.board.is_amended()
    }

    /// The fragment of a link, without its `#`.
    pub fn link(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "SavedView | null")] view: &JsValue,
    ) -> Result<String> {
        self.board.saved(read(view)?).to_link()
    }
}
