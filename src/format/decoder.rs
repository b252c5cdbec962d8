//! The web's standard decoding of text, a piece at a time.
//!
//! In wasm it is the platform's `TextDecoder`, because `encoding_rs` would bring the tables of every East Asian encoding.

#[cfg(target_arch = "wasm32")]
pub struct Decoder(web_sys::TextDecoder);

#[cfg(target_arch = "wasm32")]
impl Decoder {
    pub fn for_label(label: &str) -> Option<Self> {
        web_sys::TextDecoder::new_with_label(label).ok().map(Self)
    }

    /// A character that the piece ends within comes with the next piece.
    pub fn decode(&mut self, piece: &[u8]) -> Option<String> {
        let options = web_sys::TextDecodeOptions::new();
        options.set_stream(true);
        self.0.decode_with_u8_array_and_options(piece, &options).ok()
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub struct Decoder(encoding_rs::Decoder);

#[cfg(not(target_arch = "wasm32"))]
impl Decoder {
    pub fn for_label(label: &str) -> Option<Self> {
        Some(Self(encoding_rs::Encoding::for_label(label.as_bytes())?.new_decoder_with_bom_removal()))
    }

    /// A character that the piece ends within comes with the next piece.
    pub fn decode(&mut self, piece: &[u8]) -> Option<String> {
        let mut text = String::with_capacity(self.0.max_utf8_buffer_length(piece.len())?);
        let _ = self.0.decode_to_string(piece, &mut text, false);
        Some(text)
    }
}
