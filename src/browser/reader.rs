//! Runs the reader in a worker, so that a long text does not hold the page.
//!
//! The worker is this same wasm. It is made from a blob, since the one-file copy has no other
//! files, and lives for one text, so its memory goes back afterwards.

use js_sys::{Array, Function, Int32Array, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Url, Worker};

use super::{document, transfer};
use crate::state::inbox::Outcome;
use crate::{Dungeon, ReadError, Reading, read};

/// Starting the wasm runs `start`, which finds no window and calls [`serve`].
const STARTER: &str = ";onmessage=({data:[module,text]})=>{self.text=text;wasm_bindgen.initSync({module})}";

/// Dropping it stops the work.
pub(crate) struct Reader(Worker);

impl Drop for Reader {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

impl Reader {
    /// `None` if the browser or the host's policy allows no worker.
    pub async fn new() -> Option<Self> {
        let script = document().get_element_by_id("bindings")?;
        let bindings = match script.get_attribute("src") {
            Some(address) => transfer::fetch_text(&address).await?,
            None => script.text_content()?,
        };
        let url = Url::create_object_url_with_blob(&transfer::text_blob(&(bindings + STARTER))?).ok()?;
        let worker = Worker::new(&url);
        let _ = Url::revoke_object_url(&url);
        worker.ok().map(Self)
    }

    /// The future gives `None` if the worker failed.
    pub fn read(&self, text: &str) -> impl Future<Output = Option<Outcome>> + use<> {
        let answered = JsFuture::from(Promise::new(&mut |resolve, reject| {
            self.0.set_onmessage(Some(&resolve));
            self.0.set_onerror(Some(&reject));
        }));
        let bytes = Uint8Array::from(text.as_bytes());
        let job = Array::of2(&wasm_bindgen::module(), &bytes);
        let sent = self.0.post_message_with_transfer(&job, &Array::of1(&bytes.buffer()));
        async move {
            sent.ok()?;
            let answer = Reflect::get(&answered.await.ok()?, &"data".into()).ok()?;
            if let Some(problem) = answer.as_string() {
                return Some(Err(ReadError::new(problem)));
            }
            answer.unchecked_into::<Array>().iter().map(unpacked).collect::<Option<_>>().map(Ok)
        }
    }
}

/// The worker's side.
pub(crate) fn serve() -> Option<()> {
    let global = |name: &str| Reflect::get(&js_sys::global(), &name.into()).ok();
    let text = String::from_utf8(global("text")?.unchecked_into::<Uint8Array>().to_vec()).ok()?;
    let buffers = Array::new();
    let pack = |reading: &Reading| {
        let rooms = Int32Array::from(reading.dungeon.rooms());
        buffers.push(&rooms.buffer());
        let columns = reading.dungeon.columns() as u32;
        let packed = Array::of5(
            &reading.label.as_str().into(),
            &reading.is_table.into(),
            &columns.into(),
            &rooms,
            &reading.notes.iter().map(JsValue::from).collect::<Array>(),
        );
        packed.push(&reading.title.as_deref().into());
        packed.push(&(reading.line as u32).into());
        JsValue::from(packed)
    };
    let answer = read(&text).map_or_else(
        |error| JsValue::from(error.to_string()),
        |readings| readings.iter().map(pack).collect::<Array>().into(),
    );
    global("postMessage")?
        .unchecked_into::<Function>()
        .call2(&JsValue::UNDEFINED, &answer, &buffers)
        .ok()
        .map(drop)
}

fn unpacked(packed: JsValue) -> Option<Reading> {
    let parts: Array = packed.unchecked_into();
    let rooms = parts.get(3).unchecked_into::<Int32Array>().to_vec();
    let dungeon = Dungeon::new(rooms, parts.get(2).as_f64()? as usize).ok()?;
    let notes = parts.get(4).unchecked_into::<Array>().iter().filter_map(|note| note.as_string()).collect();
    Some(Reading {
        label: parts.get(0).as_string()?,
        notes,
        is_table: parts.get(1).is_truthy(),
        title: parts.get(5).as_string(),
        line: parts.get(6).as_f64()? as usize,
        dungeon,
    })
}
